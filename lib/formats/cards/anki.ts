import { withoutFormulaGuard } from "@/lib/formats/formula-guard";
import { plainText } from "@/lib/formats/markup";
import type { Item, Place } from "@/lib/formats/reading";
import { addItem, card } from "./card";
import { rowsOf } from "@/lib/formats/tables/quoted-rows";

const DIRECTIVE =
  /#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]{1,30} column):(.*)(?:\n|$)/giy;
const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
const CLOZE = /\{\{c(\d{1,3})::((?:(?!\{\{c|\}\}).){1,2000})\}\}/gs;
const SOUND = /\[sound:[^[\]]{1,300}\]/g;
const GLOSS = / ?([^ [\]]{1,12})\[([^[\]]{1,30})\]/g;
const SAMPLE = 4096;

/** How Quizmaster's own cards begin, when they could otherwise be misread. */
export const OWN_CARDS_HEADER = "#separator:tab\n#html:false\n";

/** Reads Anki's "Notes in Plain Text". Old exports lack # lines, but are known by cloze gaps. */
export function readAnki(whole: string): Item[] | undefined {
  const text = whole.trimStart();
  const lines = [...text.slice(0, SAMPLE).matchAll(DIRECTIVE)];
  if (lines.length === 0 && !/^.*\{\{c\d+::/.test(text.slice(0, SAMPLE))) return undefined;
  const said = new Map(
    lines.map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()]),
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
    addItem(items, noteOf(fields, isHtml, { unit: "line", number: lines.length + line }));
  }
  return items;
}

/** Language decks repeat the word, bare and with its reading in brackets, before its meaning. */
function spellingsOf(front: string, fields: string[]): Set<string> {
  const glossed = fields.filter(
    (field) => field.length < SAMPLE && field.replace(GLOSS, "$1") === front,
  );
  return new Set(glossed.flatMap((field) => [field, field.replace(GLOSS, "$2")]));
}

function noteOf(fields: string[], isHtml: boolean, place: Place): Item {
  const plain = fields.map((field) => {
    const silent = field.replace(SOUND, "");
    return (isHtml ? plainText(silent) : silent).trim();
  });
  const hasMedia = fields.some(
    (field) => field.includes("[sound:") || (isHtml && /<img/i.test(field)),
  );
  const doubt = hasMedia ? "mediaLeftOut" : undefined;
  const [front = "", ...rest] = plain;
  const gaps = Array.from(
    front.matchAll(CLOZE),
    ([, , inside = ""]) => inside.split("::")[0] ?? "",
  );
  if (gaps.length === 0) {
    const repeats = spellingsOf(front, rest);
    const others = rest.filter((field) => field && !repeats.has(field));
    const [answer = "", ...notes] = others.length > 0 ? others : rest.filter(Boolean);
    return { ...card(place, { text: front, answer, note: notes.join("\n") }), doubt };
  }
  const text = front.replace(CLOZE, (_, __, inside: string) => {
    const hint = inside.split("::")[1];
    return hint ? `_____ (${hint})` : "_____";
  });
  const content = { text, answer: [...new Set(gaps)].join(", "), note: rest.join("\n").trim() };
  if (new Set(gaps).size === 1) return { ...card(place, content), doubt };
  return { place, fault: { code: "severalGaps" }, excerpt: text, draft: content };
}
