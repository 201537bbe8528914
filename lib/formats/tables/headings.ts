import type { Row } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { HEADING_WORDS, WHOLE_HEADINGS } from "./heading-words";

const ROWS_SEARCHED = 20;
const LONGEST_HEADING = { characters: 200, words: 6 };
/** As databases name their columns: "questiontext", "optiona", "correctanswer". */
const RUN_TOGETHER =
  /^(question(?=text|type|id$|no$)|(?:in)?correct(?=ans|opt|choice)|right(?=ans)|(?:option|opt|choice|answer|ans)(?=[a-h]$))/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]/u;

function unaccented(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Headings are often typed in ASCII: "Erklaerung", "spoersmaal", "sporsmal". */
const IN_ASCII: Record<string, string | undefined>[] = [
  { ä: "ae", ö: "oe", ü: "ue", æ: "ae", ø: "oe", å: "aa" },
  { æ: "ae", ø: "o", ł: "l", đ: "d", ı: "i" },
];

function withAsciiSpellings(words: string): string {
  const spelt = IN_ASCII.map((signs) => words.replace(/[^ -~]/g, (sign) => signs[sign] ?? sign));
  return [...new Set([words, ...spelt].join(" ").split(/\s+/))].join(" ");
}

function anyOf(words: string, before = "(^| )", after = "( |$)"): RegExp {
  const patterns = unaccented(withAsciiSpellings(words))
    .split(/\s+/)
    .map((word) => word.replaceAll("_", " ").replace("*", "\\p{L}*"))
    .map((word) => (UNSPACED.test(word) ? `\\p{L}*${word}\\p{L}*` : word));
  return new RegExp(`${before}(${patterns.join("|")})${after}`, "u");
}

const whole = (words: string): RegExp => anyOf(words, "^", "$");
const VOCABULARY = whole(WHOLE_HEADINGS.question);
const LABEL = "([a-hабвгд]|\\d\\d?)";
const { question, answer, right, wrong, option, keywords, note, kind, picture, number, other } =
  HEADING_WORDS;

/** The first match decides, so "wrong answer" must be tried before "answer". */
const MEANINGS = [
  ["markAs", whole(WHOLE_HEADINGS.markAs)],
  ["showChoices", whole(WHOLE_HEADINGS.showChoices)],
  ["marks", whole(WHOLE_HEADINGS.marks)],
  ["kind", anyOf(kind)],
  ["picture", anyOf(picture, "^(question )?")],
  ["other", anyOf(`${other} ${picture}`)],
  ["note", anyOf(note)],
  ["keywords", anyOf(keywords)],
  ["wrong", anyOf(wrong)],
  ["right", anyOf(right)],
  ["right", anyOf(answer, "^", " (index|idx|number|num|no|nr|letter|option|choice)$")],
  ["other", anyOf(number)],
  ["option", anyOf(option)],
  ["option", anyOf(`${answer} a r`, "^", ` ${LABEL}( text)?$`)],
  ["option", new RegExp(`^${LABEL}$`)],
  ["question", anyOf(question)],
  ["question", VOCABULARY],
  ["answer", anyOf(answer)],
  ["answer", whole(WHOLE_HEADINGS.answer)],
  ["title", whole(WHOLE_HEADINGS.title)],
  ["language", whole(WHOLE_HEADINGS.language)],
] as const;

export type Meaning = (typeof MEANINGS)[number][0];

const ROLES: Record<Meaning, ColumnRole | undefined> = {
  kind: "ignore",
  marks: "ignore",
  showChoices: "ignore",
  other: "ignore",
  picture: "ignore",
  note: "note",
  markAs: "markAs",
  keywords: "keywords",
  wrong: "wrong",
  right: "answer",
  option: "option",
  question: "text",
  answer: "answer",
  title: "ignore",
  language: undefined,
};

export function endsAsQuestion(cell: string): boolean {
  return /[?？؟]["”»]?$/.test(cell.trimEnd().slice(-2));
}

/** "falscheAntwort1 (optional)" becomes "falsche antwort 1". */
function wordsOf(heading: string): string[] {
  const spaced = heading
    .replace(/^html of the |(?!^)\(.{2,}?\)|\(s\)| [-–] .*/gis, " ")
    .replace(/(\p{Ll}|\p{Lo})(\p{Lu})/gu, "$1 $2");
  return (
    unaccented(spaced)
      .replace(RUN_TOGETHER, "$1 ")
      .match(/\p{L}+|\d+|#/gu) ?? []
  );
}

/** Undefined where the heading is not in words that we know. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > LONGEST_HEADING.characters) return undefined;
  const words = wordsOf(heading);
  const isAsked = endsAsQuestion(heading);
  if (words.length > (isAsked ? 1 : LONGEST_HEADING.words)) return undefined;
  // In scripts without spaces a whole sentence reads as one word, so its length is checked.
  if (words.some((word) => UNSPACED.test(word) && (isAsked || word.length > 12))) return undefined;
  const line = words.join(" ");
  return MEANINGS.find(([, pattern]) => pattern.test(line))?.[0];
}

/** What each heading says that its column holds. Several may claim the question or the answer. */
export function rolesOfHeadings(headings: string[]): (ColumnRole | undefined)[] {
  const meanings = headings.map(meaningOf);
  const roles = meanings.map((meaning) => meaning && ROLES[meaning]);
  const give = (role: ColumnRole, index: number): void => {
    if (index >= 0 && !roles.includes(role)) roles[index] = role;
  };
  // In "Q, A" the A heads the answer, not a lone option.
  const lone = roles.indexOf("option");
  if (lone === roles.lastIndexOf("option") && /\b(a|1)\b/i.test(headings[lone] ?? "")) {
    give("answer", lone);
  }
  // By itself, "Form" more often heads a school class.
  if (roles.includes("markAs")) {
    give(
      "form",
      headings.findIndex((heading) => /^\s*form\s*$/i.test(heading)),
    );
  }
  give("text", meanings.lastIndexOf("title"));
  const [from, to = -1] = meanings.flatMap((meaning, at) => (meaning === "language" ? at : []));
  if (from !== undefined) give(roles.includes("text") ? "answer" : "text", from);
  give("answer", to);
  // With only two columns, one headed as a note or as keywords holds the answer.
  if (headings.filter(Boolean).length === 2) {
    give("answer", Math.max(roles.indexOf("note"), roles.indexOf("keywords")));
  }
  return roles;
}

/** The first row, below any titles, that reads as a header. */
export function findHeader(rows: Row[]): Row | undefined {
  const searched = rows.slice(0, ROWS_SEARCHED);
  const firstQuestion = searched.findIndex(isQuestionRow);
  const place = searched
    .slice(0, firstQuestion < 0 ? undefined : firstQuestion)
    .findIndex(isHeader);
  const [header, next] = [searched[place], searched[place + 1]];
  if (!header || isAmongRows(header, searched.slice(0, place))) return undefined;
  if (!next || !isHeader(next)) return header;
  // A header on two rows has "Options" above and "A, B, C" below.
  const known = ({ cells }: Row): number => cells.filter(meaningOf).length;
  return known(next) > known(header) && !isHelpRow(next) ? next : header;
}

/** Whether a seeming header is just a row, such as "front, back" in a list of opposites. */
function isAmongRows(row: Row, above: Row[]): boolean {
  const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;
  const alike = above.filter((each) => widthOf(each) >= widthOf(row));
  return alike.filter(({ cells }) => !cells.some((cell) => cell.endsWith(":"))).length > 3;
}

/** Templates explain their columns in the row under the header. */
export function isHelpRow({ cells }: Row): boolean {
  const explains = (cell: string): boolean =>
    /^text (of the question|for option)|\((required|optional)\b|^(required|optional)[.:]/i.test(
      cell,
    );
  return cells.filter(explains).length > 1;
}

function isQuestionRow({ cells }: Row): boolean {
  const filled = cells.filter((cell) => cell.trim() !== "");
  return filled.length > 1 && filled.some((cell) => endsAsQuestion(cell) && !meaningOf(cell));
}

function isHeader({ cells }: Row): boolean {
  const roles = rolesOfHeadings(cells);
  const heading = cells[roles.indexOf("text")];
  const isNamed = (role: ColumnRole | undefined, index: number): boolean =>
    role !== undefined && role !== "text" && role !== "ignore" && /\S\S/.test(cells[index] ?? "");
  const choices = roles.filter((role) => role === "option" || role === "wrong").length;
  if (heading === undefined) {
    const isTerse = cells.every((cell) => cell.split(" ", 4).length < 4);
    return isTerse && choices > 1 && roles.includes("answer") && roles.some(isNamed);
  }
  if (roles.some(isNamed)) return true;
  const isLettered = choices > 1 && cells.some((cell) => /^\s*a\s*$/i.test(cell));
  if (wordsOf(heading).length > 1) return isLettered;
  const isOneOfAPair = VOCABULARY.test(unaccented(heading));
  if (meaningOf(heading) !== "question" || isOneOfAPair) return choices > 1;
  return choices > 1 || (!/\d/.test(cells.join("")) && cells.filter(Boolean).length > 1);
}
