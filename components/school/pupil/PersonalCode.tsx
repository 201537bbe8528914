import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { PupilView } from "@/lib/school/room/views";
import styles from "./SeatMenu.module.css";

interface Props {
  view: Pick<PupilView, "seatCode" | "usesCard">;
}

export function PersonalCode({ view: { seatCode, usesCard } }: Props): ReactElement {
  const t = useTranslations("pupil.code");
  return (
    // It takes a dialog's first focus, so that a stray Enter does not hand the device over.
    <div role="group" aria-label={t("label")} tabIndex={-1} data-autofocus className={styles.code}>
      {usesCard ? (
        <p>{t("onCard")}</p>
      ) : (
        <p>
          {t("label")} <strong>{seatCode}</strong>
        </p>
      )}
      <small>{t("about")}</small>
    </div>
  );
}
