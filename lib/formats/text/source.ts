import type { PassedOver, Place, SourceLine, SourceSpan } from "@/lib/formats/reading";
import type { Candidate } from "./choose";
import { cluesOf, mayBeHeading } from "./clues";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";
import { marksOn } from "./line";
import type { Line } from "./line";

type SpanRole = SourceSpan["role"];

const SHOWN = { characters: 200 };
const KEY_LENGTH = 80;

/** What became of one line. Whatever no piece covers has the role `rest`. */
interface Account {
  rest: SpanRole;
  pieces: { from: number; to: number; role: SpanRole; place?: Place }[];
  place?: Place;
  /** Where it stands in its question, and how that question fared. */
  standing?: string;
}

function accountsOf({ cut, made }: Candidate): Map<number, Account> {
  const accounts = new Map<number, Account>();
  const accountOf = (line: Line): Account => {
    const account = accounts.get(line.number) ?? { rest: "label", pieces: [] };
    accounts.set(line.number, account);
    return account;
  };
  for (const line of cut.headings) accountOf(line).rest = "heading";
  for (const line of cut.keyHeadings) accountOf(line).rest = "heading";
  for (const each of made) {
    const { item, block } = each;
    const fared =
      "fault" in item ? item.fault.code : (item.doubt ?? (isAnswered(item) ? "" : "open"));
    block.lines.forEach((line, at) => {
      Object.assign(accountOf(line), {
        place: item.place,
        standing: `${fared}/${Math.min(at, 2)}`,
      });
    });
    for (const [role, lines] of rolesIn(each)) {
      for (const line of lines) {
        const from = line.from ?? 0;
        const account = accountOf(line);
        account.place ??= item.place;
        const place = account.place === item.place ? undefined : item.place;
        account.pieces.push({ from, to: from + line.text.length, role, place });
      }
    }
  }
  for (const line of cut.strayEntries) {
    const from = line.from ?? 0;
    accountOf(line).pieces.push({ from, to: from + line.text.length, role: "unused" });
  }
  return accounts;
}

function rolesIn({ block, parting, right }: MadeItem): [SpanRole, Line[]][] {
  const { text, key = [], options = [], keywords = [], notes = [], rest = [] } = parting;
  const wrong = options.filter((option) => !right.includes(option));
  return [
    ["question", [...(block.stem ?? []), ...text, ...(parting.afterKey ? [parting.afterKey] : [])]],
    ["answer", [...key, ...right.flatMap(({ lines }) => lines), ...keywords, ...block.keywords]],
    ["answer", block.key?.length ? (block.listed?.key ?? []) : []],
    ["wrong", [...wrong.flatMap(({ lines }) => lines), ...block.wrong]],
    ["note", [...notes, ...block.notes, ...(block.listed?.notes ?? [])]],
    ["unused", [...rest, ...block.details]],
  ];
}

function spansOf({ text }: Line, { rest, pieces }: Account): SourceSpan[] {
  const spans: SourceSpan[] = [];
  let end = 0;
  const add = (to: number, role: SpanRole, place?: Place): void => {
    if (to > end) spans.push({ text: text.slice(end, to), role, ...(place && { place }) });
    end = Math.max(end, to);
  };
  for (const { from, to, role, place } of pieces.toSorted((one, other) => one.from - other.from)) {
    add(from, rest);
    add(to, role, place);
  }
  add(text.length, rest);
  return spans;
}

/** A name for each line that comes from its words, so that it outlasts edits to other lines. */
function keysOf(lines: Line[]): string[] {
  const seen = new Map<string, number>();
  return lines.map(({ text }) => {
    const words = text.slice(0, KEY_LENGTH);
    const occurrence = (seen.get(words) ?? 0) + 1;
    seen.set(words, occurrence);
    return `${occurrence}:${words}`;
  });
}

export function isUnused({ spans }: SourceLine): boolean {
  return spans.some(({ role }) => role === "unused" || role === "heading");
}

/** Every line, with what each part of it became. */
export function sourceOf(lines: Line[], candidate: Candidate): SourceLine[] {
  const accounts = accountsOf(candidate);
  const keys = keysOf(lines);
  const starts = new Set(candidate.made.map(({ block }) => block.lines[0]?.number));
  return lines.map((line, at) => {
    const account = accounts.get(line.number) ?? { rest: "unused", pieces: [] };
    let spans = spansOf(line, account);
    const isLeftOver = spans.every(({ role }) => role === "unused");
    const headsNext =
      isLeftOver &&
      starts.has(lines[at + 1]?.number) &&
      mayBeHeading(line) &&
      !/[.!]$|___/.test(line.text);
    if (headsNext && line.told !== "unused") spans = [{ text: line.text, role: "heading" }];
    const { number, afterGap } = line;
    const key = keys[at] ?? "";
    const likeness = likenessOf(line, spans, account.standing) ?? key;
    return {
      number,
      key,
      spans,
      likeness,
      afterGap,
      place: isLeftOver ? undefined : account.place,
    };
  });
}

/** Lines are alike if they look alike and were read alike. An option's letter says nothing of it. */
function likenessOf(line: Line, spans: SourceSpan[], standing = ""): string | undefined {
  const roles = [...new Set(spans.map(({ role }) => role))].join("+");
  const { option, isBoxed, label } = cluesOf(line);
  const words = spans.find(({ role }) => role !== "label")?.text ?? "";
  const lead = /^[\p{L} ]{2,25}:|^[^\p{L}\p{N}\s"“(¿$£-]/u.exec(words)?.[0] ?? "";
  const end = /(?:[^\p{L}\p{N}\s."”)%]|\(\p{L}+\))$/u.exec(words.slice(-20))?.[0] ?? "";
  const signs = `${lead}|${end}|${marksOn(line)}`;
  const isPlain = signs === "||0";
  if ((option >= 0 || isBoxed) && isPlain) return undefined;
  // That one of many answers in good order is really a heading says nothing of the others.
  if (standing.startsWith("/") && isPlain && roles.includes("answer")) return undefined;
  const position = isPlain && roles !== "heading" && roles !== "unused" ? standing : "";
  return `${roles}|${position}|${signs}|${label?.style ?? ""}`;
}

/** The lines that went into no question, in the order of the file. */
export function passedOverIn(source: SourceLine[]): PassedOver | undefined {
  const texts = source.filter(isUnused).map(({ spans }) => spans.map(({ text }) => text).join(""));
  return passedOverOf(texts);
}

function passedOverOf(texts: string[]): PassedOver | undefined {
  const worded = texts.filter((text) => /[\p{L}\p{N}]/u.test(text));
  if (worded.length === 0) return undefined;
  const lines = worded.map((text) =>
    text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text,
  );
  return { count: worded.length, lines };
}
