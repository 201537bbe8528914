import { plainText } from "@/lib/formats/markup";
import type { FileReading } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import type { Zip } from "@/lib/formats/zip";
import { Bank } from "./bank";
import { tasksOf } from "./h5p-tasks";
import { isRecord, listAt, parseJson, textAt, valueAt } from "./json";
import { verbatim } from "./passage";
import { picturesIn } from "./pictures";
import type { FindPicture } from "./pictures";
import { otherKind } from "./tool-question";

const MOST_DEPTH = 100;

export function readH5pPackage(zip: Zip, roundsApart?: boolean): FileReading | undefined {
  const path = zip.names.find((name) => /^([^/]+\/)?content\/content\.json$/.test(name));
  if (!path) return undefined;
  const about = zip.text(path.replace(/content\/content\.json$/, "h5p.json")) ?? "{}";
  return readH5p(
    parseJson(zip.text(path) ?? ""),
    roundsApart,
    parseJson(about),
    picturesIn(zip)(path),
  );
}

/** `about` is the package's h5p.json. Without it, the kind of content is told from its shape. */
export function readH5p(
  content: unknown,
  roundsApart?: boolean,
  about?: unknown,
  findPicture?: FindPicture,
): FileReading {
  const bank = new Bank("h5p", roundsApart);
  bank.enter([plainText(textAt(about, "title") || textAt(content, "introPage", "title"))]);

  let heading = "";
  const visit = (node: unknown, depth: number, isQuestion = false): void => {
    if (!isRecord(node)) return;
    if (depth > MOST_DEPTH) throw new Unreadable("damaged");
    const kind = /^H5P\.(\w+)/.exec(textAt(node, "library"))?.[1];
    const title =
      textAt(node, "metadata", "title") || (depth === 0 && textAt(about, "title")) || kind;
    // A book's chapters are columns.
    if (kind === "Column" && depth > 0) heading = plainText(textAt(node, "metadata", "title"));
    const tasks = kind ? tasksOf(kind, node.params, title ?? "") : undefined;
    if (tasks) {
      for (const task of tasks) bank.add({ ...task, title, heading, findPicture });
    } else if (kind && isQuestion) {
      bank.add({ prompt: verbatim(""), answers: otherKind(kind), title, heading });
    } else {
      for (const [key, child] of Object.entries(node)) {
        visit(child, depth + 1, key === "questions" || (isQuestion && Array.isArray(node)));
      }
    }
  };
  visit({ library: textAt(about, "mainLibrary") || `H5P.${kindOf(content)}`, params: content }, 0);
  return bank.reading();
}

function kindOf(content: unknown): string {
  const has = (key: string): boolean => valueAt(content, key) !== undefined;
  if (has("question") && has("answers")) return "MultiChoice";
  if (has("question") && has("correct")) return "TrueFalse";
  if (valueAt(content, "question", "task")) return "DragQuestion";
  if (has("paragraphs")) return "SortParagraphs";
  if (has("taskDescription") && has("keywords")) return "Essay";
  if (has("choices")) return "SingleChoiceSet";
  if (has("summaries")) return "Summary";
  if (has("dialogs")) return "Dialogcards";
  if (has("cards")) return "Flashcards";
  if (has("textField")) return has("dropZoneIndex") ? "DragText" : "MarkTheWords";
  return typeof listAt(content, "questions")[0] === "string" ? "Blanks" : "Column";
}
