import type { ReactElement } from "react";
import { AlienFace } from "@/components/spacemaths/aliens/AlienFace";
import { classes } from "@/components/ui/classes";
import { PrintSheet } from "@/components/ui/PrintSheet";
import type { Locale } from "@/lib/i18n/locales";
import type { Translator } from "@/lib/i18n/translator";
import { writeSum } from "@/lib/spacemaths/notation";
import type { Sum } from "@/lib/spacemaths/sums";
import { sheetNumber, sumsOn, sumsPerPage } from "@/lib/spacemaths/worksheet";
import type { Worksheet } from "@/lib/spacemaths/worksheet";
import styles from "./Sheet.module.css";

interface Props {
  sheet: Worksheet;
  t: Translator;
  locale: Locale;
}

export function sheetTitle({ topic }: Worksheet, t: Translator): string {
  if ("level" in topic) return t("worksheet.level", { level: topic.level });
  return t("worksheet.tablesTitle", { count: topic.tables.length, list: topic.tables.join(", ") });
}

/** Things to count: those added are filled in, and those taken away are struck out. */
function Counters({ left, op, right }: Sum): ReactElement {
  const plain = op === "+" ? left : left - right;
  const mark = op === "+" ? styles.added : styles.taken;
  return (
    <span className={styles.counters} aria-hidden>
      {Array.from({ length: plain + right }, (_, at) => (
        <i key={at} className={at < plain ? undefined : mark} />
      ))}
    </span>
  );
}

export function Sheet({ sheet, t, locale }: Props): ReactElement {
  const sums = sumsOn(sheet);
  const title = sheetTitle(sheet, t);
  const level = "level" in sheet.topic ? sheet.topic.level : undefined;
  const needsWorking = level !== undefined && level >= 3;
  const isDense = sums.length > 20 && level !== 1 && !needsWorking;
  const perPage = sumsPerPage(sheet);
  const firsts = Array.from({ length: sums.length / perPage }, (_, page) => page * perPage);
  const footer = t("worksheet.footer", { title, number: sheetNumber(sheet) });
  return (
    <PrintSheet footer={footer}>
      <header className={styles.heading}>
        <h2>{t("worksheet.heading", { title })}</h2>
        <small>{t("worksheet.number", { number: sheetNumber(sheet) })}</small>
        {([0, 1, 2] as const).map((which) => (
          <AlienFace key={which} which={which} />
        ))}
      </header>
      <p className={styles.lines}>
        <span>{t("worksheet.name")}</span>
        <span>{t("worksheet.date")}</span>
      </p>
      {firsts.map((first) => (
        <ol
          key={first}
          start={first + 1}
          aria-label={t("worksheet.sums")}
          className={classes(
            styles.sums,
            level === 1 && styles.counted,
            needsWorking && styles.roomy,
            isDense && styles.dense,
            sums.length <= 42 && styles.few,
          )}
        >
          {sums.slice(first, first + perPage).map((sum, at) => (
            <li key={at}>
              <small>{first + at + 1})</small>
              <span className={styles.sum}>{writeSum(sum, locale)} =</span>
              {level === 1 && <Counters {...sum} />}
            </li>
          ))}
        </ol>
      ))}
      {sheet.hasKey && (
        <section className={styles.key}>
          <h2>{t("worksheet.key")}</h2>
          <p>{footer}</p>
          <ol aria-label={t("worksheet.key")}>
            {sums.map((sum, at) => (
              <li key={at}>
                <small>{at + 1})</small>
                <span>
                  {writeSum(sum, locale)} = <b>{sum.answer}</b>
                </span>
              </li>
            ))}
          </ol>
        </section>
      )}
    </PrintSheet>
  );
}
