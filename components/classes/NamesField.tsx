import { useMemo } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, TextArea, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/ui/upgrade";
import { LIMITS } from "@/lib/quiz/limits";
import { checkNameList, LONGEST_PASTE, readNameList, READINGS } from "@/lib/room/name-list";
import type { CheckedName, NameList, Reading } from "@/lib/room/name-list";
import { ROOM } from "@/lib/room/settings";
import styles from "./NamesField.module.css";

const MOST_QUOTED = 5;

interface Paste extends Omit<NameList, "names"> {
  text: string;
  setText(text: string): void;
  choose(reading: Reading | undefined): void;
  checked: CheckedName[];
  /** Those that would be added. */
  names: string[];
  /** What must be mended first, as a sentence. */
  obstacle: string | undefined;
}

function quoted(texts: string[]): string {
  const shown = [...new Set(texts)].map((text) => text.replace(/^(.{40}).+/u, "$1…"));
  return [...shown.slice(0, MOST_QUOTED), ...(shown.length > MOST_QUOTED ? ["…"] : [])].join(" · ");
}

export function usePaste(listed: string[]): Paste {
  const t = useTranslations("classes");
  const [text, setText] = useCarried("names", "");
  const [chosen, choose] = useCarried<Reading | undefined>("namesReading", undefined);
  const isTooLong = text.length > LONGEST_PASTE;
  const list = useMemo(
    () => readNameList(isTooLong ? "" : text, chosen),
    [text, chosen, isTooLong],
  );
  const checked = checkNameList(list.names, listed);
  const having = (problem: CheckedName["problem"]): string[] =>
    checked.filter((one) => one.problem === problem).map(({ name }) => name);

  function obstacle(): string | undefined {
    const [namesakes, long] = [having("namesake"), having("tooLong")];
    if (isTooLong) return t("paste.tooMuch", { limit: LONGEST_PASTE });
    if (listed.length + checked.length - having("listed").length > ROOM.mostPupils)
      return t("refusals.classFull", { limit: ROOM.mostPupils });
    if (long.length > 0)
      return t("paste.tooLong", { names: quoted(long), limit: LIMITS.playerName });
    return namesakes.length > 0 ? t("paste.namesakes", { names: quoted(namesakes) }) : undefined;
  }

  return {
    ...list,
    text,
    setText,
    choose,
    checked,
    names: having(undefined),
    obstacle: obstacle(),
  };
}

/** A list as it was pasted, beside what was understood of it. */
export function NamesField({ paste }: { paste: Paste }): ReactElement {
  const t = useTranslations("classes.paste");
  const { checked, leftOut, reading } = paste;
  return (
    <div className={styles.paste}>
      <TextArea
        {...UNASSISTED}
        label={t("label")}
        name="names"
        hint={t("hint")}
        error={paste.obstacle}
        rows={10}
        data-autofocus
        value={paste.text}
        onChange={(event) => paste.setText(event.target.value)}
      />
      <section className={styles.understood} aria-label={t("understood")}>
        <p role="status" className={styles.count}>
          {checked.length === 0 ? t("nothingYet") : t("count", { count: checked.length })}
        </p>
        {reading && (
          <SelectField
            label={t("reading")}
            value={reading}
            onChange={(event) => paste.choose(READINGS.find((one) => one === event.target.value))}
          >
            {READINGS.map((one) => (
              <option key={one} value={one}>
                {t(`readings.${one}`)}
              </option>
            ))}
          </SelectField>
        )}
        <ol className={styles.names}>
          {checked.slice(0, ROOM.mostPupils).map(({ name, problem }, at) => (
            <li key={at} data-problem={problem}>
              <bdi>{name}</bdi>
              {problem && <small> {t(`problems.${problem}`)}</small>}
            </li>
          ))}
        </ol>
        {checked.some(({ problem }) => problem === "listed") && (
          <Notice tone="warn">{t("listed")}</Notice>
        )}
        {leftOut.length > 0 && (
          <p className={styles.leftOut}>{t("leftOut", { lines: quoted(leftOut) })}</p>
        )}
      </section>
    </div>
  );
}
