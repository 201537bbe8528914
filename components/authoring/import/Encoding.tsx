import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { ENCODINGS } from "@/lib/authoring/import/encodings";

interface Props {
  encoding: string;
  onChoose(encoding: string): void;
}

/** Offers other encodings for a file whose own had to be guessed. */
export function Encoding({ encoding, onChoose }: Props): ReactElement {
  const t = useTranslations("importing.encoding");
  return (
    <Notice tone="warn">
      <SelectField
        label={t("label")}
        hint={t("hint")}
        value={encoding}
        onChange={(event) => onChoose(event.target.value)}
      >
        {!(encoding in ENCODINGS) && <option>{encoding}</option>}
        {Object.entries(ENCODINGS).map(([name, script]) => (
          <option key={name} value={name}>
            {`${t(`scripts.${script}`)} (${name})`}
          </option>
        ))}
      </SelectField>
    </Notice>
  );
}
