import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SelectField, TextArea, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { READINGS } from "@/lib/school/classes/name-list";
import { ROOM } from "@/lib/school/room/settings";
import styles from "./NamesField.module.css";
import { quoted } from "./usePaste";
import type { Paste } from "./usePaste";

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
