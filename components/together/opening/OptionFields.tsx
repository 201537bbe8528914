import { useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, Tick } from "@/components/ui/Field";
import { USUAL_SECONDS } from "@/lib/together/plan";
import type { TogetherOptions } from "@/lib/together/plan";
import styles from "./OptionFields.module.css";

const SECONDS = [10, 15, 20, USUAL_SECONDS, 45, 60, 90, 120];
const SWITCHES = ["inTeams", "holdsReveals", "hasJokers", "countsSpeed", "noHost"] as const;
type Switch = (typeof SWITCHES)[number];

interface Props {
  options: TogetherOptions;
  onChange: (options: TogetherOptions) => void;
  /** Those that the form asks about in its own way. */
  without?: Switch[];
}

function isOn(options: TogetherOptions, name: Switch): boolean {
  return name === "noHost" ? !options.hasHost : options[name];
}

function secondsIn({ seconds, hasHost }: TogetherOptions): number | null {
  return seconds ?? (hasHost ? null : USUAL_SECONDS);
}

/** The options that are on, in words, for a form that keeps the fields folded away. */
export function useOptionsInWords(options: TogetherOptions): string[] {
  const t = useTranslations("togetherOptions");
  const count = secondsIn(options);
  return [
    count === null ? t("noClock") : t("seconds", { count }),
    ...SWITCHES.filter((name) => isOn(options, name)).map((name) => t(`labels.${name}`)),
  ];
}

/** How a game is played. The page needs the words of `togetherOptions`. */
export function OptionFields({ options, onChange, without = [] }: Props): ReactElement {
  const t = useTranslations("togetherOptions");
  const id = useId();
  const seconds = secondsIn(options);
  const offered = [...new Set([...SECONDS, seconds ?? USUAL_SECONDS])].sort((a, b) => a - b);
  return (
    <div className={styles.options}>
      <SelectField
        label={t("clock")}
        value={seconds ?? ""}
        onChange={({ target }) => onChange({ ...options, seconds: Number(target.value) || null })}
      >
        {options.hasHost && <option value="">{t("noClock")}</option>}
        {offered.map((count) => (
          <option key={count} value={count}>
            {t("seconds", { count })}
          </option>
        ))}
      </SelectField>
      {SWITCHES.filter((name) => !without.includes(name)).map((name) => (
        <div key={name}>
          <Tick
            label={t(`labels.${name}`)}
            aria-describedby={`${id}-${name}`}
            checked={isOn(options, name)}
            onChange={({ target: { checked } }) =>
              onChange({
                ...options,
                ...(name === "noHost" ? { hasHost: !checked } : { [name]: checked }),
              })
            }
          />
          <p id={`${id}-${name}`} className={styles.hint}>
            {t(`hints.${name}`)}
          </p>
        </div>
      ))}
    </div>
  );
}
