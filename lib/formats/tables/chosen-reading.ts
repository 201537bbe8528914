import type { Item, Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn, FORMS, READINGS } from "@/lib/quiz/reading";

function named<Name extends string>(names: readonly Name[], cell: string): Name | undefined {
  return names.find((name) => name.toLowerCase() === cell.replaceAll(" ", "").toLowerCase());
}

/** Adds what the row's "Mark as" and "Form" cells choose. An unknown name is the row's fault. */
export function withChosenReading(item: Item, { cells }: Row, roles: ColumnRole[]): Item {
  const [markAs = "", form = ""] = [cells[roles.indexOf("markAs")], cells[roles.indexOf("form")]];
  const chosen = chosenIn({ markAs: named(READINGS, markAs), form: named(FORMS, form) });
  if (!("question" in item)) return { ...item, draft: item.draft && { ...item.draft, ...chosen } };

  const question: QuestionContent = { ...item.question, ...chosen };
  const field = markAs && !chosen.markAs ? "Mark as" : form && !chosen.form && "Form";
  if (!field) return { ...item, question };
  return {
    place: item.place,
    fault: { code: "damagedField", values: { field } },
    excerpt: question.text,
    draft: question,
  };
}
