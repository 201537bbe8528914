import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextArea, Tick, UNASSISTED } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import { ROOM } from "@/lib/school/room/settings";
import styles from "./NamesField.module.css";
import { quoted } from "./usePaste";
import type { Paste } from "./usePaste";

/** A list as it was pasted, beside what was understood of it. */
export function NamesField({ paste }: { paste: Paste }): ReactElement {
  const t = useTranslations("classes.paste");
  const { checked, leftOut, unused, odd, readings, maybeHeader } = paste;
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
        {maybeHeader && (
          <Tick
            label={t("isHeader", { line: quoted([maybeHeader.line]) })}
            checked={maybeHeader.isHeader}
            onChange={(event) => paste.choose({ hasHeader: event.target.checked })}
          />
        )}
        {readings.length > 0 && (
          <fieldset className={styles.readings}>
            <legend>{t("reading")}</legend>
            {readings.map(({ reading, sample }) => (
              <Tick
                key={reading}
                type="radio"
                name="reading"
                checked={reading === paste.reading}
                onChange={() => paste.choose({ reading })}
                label={
                  <>
                    {t(`readings.${reading}`)}: <b dir="auto">{quoted(sample)}</b>
                  </>
                }
              />
            ))}
          </fieldset>
        )}
        <ol className={styles.names}>
          {checked.slice(0, ROOM.mostPupils).map(({ name, problem }, at) => (
            <li key={at} data-problem={problem} data-odd={odd.includes(name) || undefined}>
              <bdi>{name}</bdi>
              {problem && <small> {t(`problems.${problem}`)}</small>}
              {!problem && odd.includes(name) && <small> {t("odd")}</small>}
            </li>
          ))}
        </ol>
        {checked.some(({ problem }) => problem === "listed") && (
          <Notice tone="warn">{t("listed")}</Notice>
        )}
        {leftOut.length > 0 && (
          <p className={styles.leftOut}>
            {t("leftOut", { lines: quoted(leftOut, ROOM.mostPupils) })}
          </p>
        )}
        {unused.length > 0 && (
          <p className={styles.leftOut}>
            {t("unused", { parts: quoted(unused, ROOM.mostPupils) })}
          </p>
        )}
      </section>
    </div>
  );
}
