import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PORTRAITS } from "@/lib/family/household/member";
import type { Portrait as PortraitName } from "@/lib/family/household/member";
import styles from "./Details.module.css";
import { Portrait } from "./Portrait";

export function PortraitChoice(props: {
  chosen: PortraitName;
  onChoose: (portrait: PortraitName) => void;
}): ReactElement {
  const t = useTranslations("household");
  return (
    <fieldset className={styles.portraits}>
      <legend>{t("details.picture")}</legend>
      {PORTRAITS.map((portrait) => (
        <label key={portrait}>
          <Portrait name={portrait} />
          <input
            type="radio"
            name="portrait"
            aria-label={t(`portraits.${portrait}`)}
            checked={portrait === props.chosen}
            onChange={() => props.onChoose(portrait)}
          />
        </label>
      ))}
    </fieldset>
  );
}
