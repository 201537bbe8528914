import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { SelectField } from "@/components/ui/Field";
import styles from "./Marking.module.css";

/** More buttons than this would not fit on a phone. */
const MOST_BUTTONS = 6;

interface Props {
  /** Whose marks they are, for a screen reader. */
  name: string;
  marks: number | undefined;
  outOf: number;
  give: (marks: number) => void;
}

/** One button for each mark that can be given, so that a double tap gives the same as one. */
export function MarkButtons({ name, marks, outOf, give }: Props): ReactElement {
  const t = useTranslations("togetherHost.marking");
  const all = Array.from({ length: outOf + 1 }, (_, given) => given);
  if (all.length > MOST_BUTTONS)
    return (
      <SelectField
        label={t("pointsFor", { name })}
        hideLabel
        value={marks ?? ""}
        onChange={({ target }) => give(Number(target.value))}
      >
        <option value="" disabled />
        {all.map((given) => (
          <option key={given}>{given}</option>
        ))}
      </SelectField>
    );
  const labelOf = (given: number): string =>
    outOf > 1
      ? t("giveNamed", { name, marks: given })
      : t(given ? "acceptNamed" : "refuseNamed", { name });
  return (
    <div className={styles.marks}>
      {all.map((given) => (
        <Button
          key={given}
          icon={outOf > 1 ? undefined : given ? "check" : "cross"}
          className={given ? styles.accept : styles.refuse}
          aria-label={labelOf(given)}
          aria-pressed={marks === given}
          onClick={() => give(given)}
        >
          {outOf > 1 && String(given)}
        </Button>
      ))}
    </div>
  );
}
