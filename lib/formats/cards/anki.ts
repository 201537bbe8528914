import { withoutFormulaGuard } from "@/lib/formats/formula-guard";
import type { Item } from "@/lib/formats/reading";
import { hasCloze } from "./anki-cloze";
import { itemsOfNote } from "./anki-note";
import { addItem } from "./card";
import { rowsOf } from "@/lib/formats/tables/quoted-rows";

const DIRECTIVE =
  /#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,30} column):(.*)(?:\n|$)/giy;
const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
const SAMPLE = 4096;

/** How Quizmaster's own cards begin, when they could otherwise be misread. */
export const OWN_CARDS_HEADER = "#separator:tab\n#html:false\n";

/** Reads Anki's "Notes in Plain Text". Old exports lack # lines, but are known by cloze gaps. */
export function readAnki(whole: string): Item[] | undefined {
  const text = whole.trimStart();
  const lines = [...text.slice(0, SAMPLE).matchAll(DIRECTIVE)];
  if (lines.length === 0 && !hasCloze(text.slice(0, SAMPLE).split("\n")[0] ?? "")) return undefined;
  const said = new Map(
    lines.map(([, name = "", value = ""]) => [name.toLowerCase(), valueOf(value)]),
  );
  const body = text.slice(lines.reduce((sum, [line]) => sum + line.length, 0));
  const named = said.get("separator") ?? "";
  const guessed = ["\t", ";", "|", ","].find((each) => body.slice(0, SAMPLE).includes(each));
  const separator =
    SEPARATORS.get(named.toLowerCase()) ?? named[0] ?? (lines.length > 0 ? guessed : "\t") ?? "\t";
  const dropped = [...said].flatMap(([name, at]) =>
    /^(notetype|deck|tags|guid) column$/.test(name) ? Number(at) - 1 : [],
  );
  const isHtml = said.get("html")?.toLowerCase() !== "false";
  const isOwn = text.startsWith(OWN_CARDS_HEADER);

  const items: Item[] = [];
  for (const { line, cells } of rowsOf(body, separator)) {
    const fields = cells
      .filter((_, index) => !dropped.includes(index))
      .map((cell) => (isOwn ? withoutFormulaGuard(cell) : cell));
    const place = { unit: "line", number: lines.length + line } as const;
    for (const item of itemsOfNote(fields, isHtml, place)) addItem(items, item);
  }
  return items;
}

/** A spreadsheet pads a # line with empty cells. The first sign may itself be the separator named. */
function valueOf(written: string): string {
  return /^.[^,;\t]*/.exec(written.trim())?.[0].trim() ?? "";
}
