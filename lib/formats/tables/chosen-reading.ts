import type { Item, Row } from "@/lib/formats/reading";
import { LOCALES } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { ColumnRole } from "@/lib/quiz/columns";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn, FORMS, READINGS } from "@/lib/quiz/reading";
import { shortened } from "./layout";

const squashed = (text: string): string => text.replaceAll(" ", "").toLowerCase();

/** A cell may hold the name that exports write, or the editor's label for it in any language. */
function named<Name extends string>(
  names: readonly Name[],
  cell: string,
  labelOf: (t: ReturnType<typeof translatorFor>, name: Name) => string,
): Name | undefined {
  if (!cell) return undefined;
  const isCell = (text: string): boolean => squashed(text) === squashed(cell);
  return (
    names.find(isCell) ??
    names.find((name) => LOCALES.some((locale) => isCell(labelOf(translatorFor(locale), name))))
  );
}

/** Adds what the row's "Mark as" and "Form" cells choose. An unknown name is the row's fault. */
export function withChosenReading(item: Item, { cells }: Row, roles: ColumnRole[]): Item {
  const [markAs = "", form = ""] = [cells[roles.indexOf("markAs")], cells[roles.indexOf("form")]];
  const chosen = chosenIn({
    markAs: named(READINGS, markAs, (t, name) => t(`readings.names.${name}`)),
    form: named(FORMS, form, (t, name) => t(`readings.forms.${name}`)),
  });
  if (!("question" in item)) return { ...item, draft: item.draft && { ...item.draft, ...chosen } };

  const question: QuestionContent = { ...item.question, ...chosen };
  const faulty = (code: "unknownReading" | "unknownForm", cell: string): Item => ({
    place: item.place,
    fault: { code, values: { name: shortened(cell) } },
    excerpt: question.text,
    draft: question,
  });
  if (markAs && !chosen.markAs) return faulty("unknownReading", markAs);
  return form && !chosen.form ? faulty("unknownForm", form) : { ...item, question };
}
