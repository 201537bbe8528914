import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { LIMITS } from "@/lib/quiz/limits";
import { KAHOOT_LIMITS } from "./kahoot";
import { isTooLargeToImport } from "./outlook";
import type { Outlook } from "./outlook";
import { CHANGES, LOSSES } from "./writer";
import { WRITERS } from "./writers";
import type { ExportFormat } from "./writers";

/** An outlook in words, which the page and the commands share. */
export interface Advice {
  format: ExportFormat;
  /** What the format never holds. */
  limits: string;
  /** What these particular quizzes will lose. */
  warnings: string[];
  leftOut?: { summary: string; listed: { where: string; reason: string; excerpt: string }[] };
  questionCount: number;
}

export function adviceOn(outlook: Outlook, locale: Locale, mostListed = Infinity): Advice {
  const t = translatorFor(locale);
  const { format, quizCount, questionCount, leftOut } = outlook;
  const listed = leftOut.slice(0, mostListed).map(({ quiz, number, excerpt, misfit }) => ({
    where: t(quizCount > 1 ? "exporting.placeInQuiz" : "exporting.place", { quiz, number }),
    reason: t(`exporting.misfits.${misfit}`, KAHOOT_LIMITS),
    excerpt,
  }));
  const counts = { count: leftOut.length, total: leftOut.length + questionCount };
  const summary = [
    t("exporting.leftOut", counts),
    ...(listed.length < leftOut.length ? [t("exporting.firstListed", { count: mostListed })] : []),
  ].join(" ");
  return {
    format,
    limits: t(`exporting.formats.${format}.limits`, KAHOOT_LIMITS),
    warnings: warningsOn(outlook, locale),
    leftOut: leftOut.length > 0 ? { summary, listed } : undefined,
    questionCount,
  };
}

function listOf(things: string[], locale: Locale): string {
  return new Intl.ListFormat(locale === "en" ? "en-GB" : locale).format(things);
}

function changesIn({ format, losses, changed, quizCount }: Outlook, locale: Locale): string[] {
  const t = translatorFor(locale);
  return CHANGES.filter((change) => losses[change]).map((change) => {
    const count = losses[change] ?? 0;
    const named = (changed[change] ?? []).map(({ quiz, number }) =>
      quizCount > 1 ? t("exporting.numberInQuiz", { quiz, number }) : String(number),
    );
    const more = count > named.length ? [t("exporting.more", { count: count - named.length })] : [];
    return t(`exporting.changes.${change}`, {
      format,
      count,
      list: listOf([...named, ...more], locale),
    });
  });
}

function warningsOn(outlook: Outlook, locale: Locale): string[] {
  const t = translatorFor(locale);
  const { format, losses, quizCount, hasAnkiHeader, bareCards } = outlook;
  const lost = LOSSES.filter((loss) => losses[loss]);
  const things = lost.map((loss) => t(`exporting.losses.${loss}`, { count: losses[loss] ?? 0 }));
  const count = lost.reduce((sum, loss) => sum + (losses[loss] ?? 0), 0);
  const list = listOf(things, locale);
  const limits = { questions: LIMITS.uploadQuestions, megabytes: LIMITS.uploadBytes / 1024 / 1024 };
  return [
    bareCards !== undefined && t("exporting.bareCards", bareCards),
    ...changesIn(outlook, locale),
    count > 0 &&
      t(WRITERS[format].hidesLosses ? "exporting.hidden" : "exporting.lost", { list, count }),
    quizCount > 1 && format === "kahoot" && t("exporting.sheetEach"),
    quizCount > 1 && format === "text" && t("exporting.oneList"),
    hasAnkiHeader && t("exporting.ankiHeader"),
    isTooLargeToImport(outlook) && t("exporting.tooLarge", limits),
  ].filter((warning) => warning !== false);
}
