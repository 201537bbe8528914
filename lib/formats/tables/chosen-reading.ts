import { formNamed, readingNamed } from "@/lib/formats/names";
import type { Item, Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import { shortened } from "./layout";

/** Adds what the row's "Mark as" and "Form" cells choose. An unknown name is the row's fault. */
export function withChosenReading(item: Item, { cells }: Row, roles: ColumnRole[]): Item {
  const [markAs = "", form = ""] = [cells[roles.indexOf("markAs")], cells[roles.indexOf("form")]];
  const chosen = chosenIn({ markAs: readingNamed(markAs), form: formNamed(form) });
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
