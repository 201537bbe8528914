import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { partOf } from "@/lib/quiz/part";
import type { Part, Spot } from "@/lib/quiz/part";
import type { QuestionType } from "@/lib/quiz/quiz";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { rulesOf } from "@/lib/quiz/types/types";
import { formNamed, readingNamed } from "./names";
import { LABELLED, withoutLabels } from "./tables/options";
import { quoted } from "./tables/quotes";

// A question's parts as a person can write them in a cell, one on each line:
//
//   melts | thaws [not: boils] [mark as: spelling] [spot: 0.25 0.4]
//   force → newton
//
// A text that holds one of these signs is quoted. Backslashes would clash with maths.

/** What parts one entry from the next. The first that occurs is used. */
interface Notation {
  parts: string[];
  keywords: string[];
  prompt: string[];
}

const LINES = ["\n", ";"];
const TYPED: Notation = { parts: LINES, keywords: ["|"], prompt: [] };
const PICKED: Notation = { parts: [...LINES, "|", "→", "->", ", "], keywords: [], prompt: [] };
const NOTATIONS: Partial<Record<QuestionType, Notation>> = {
  gaps: TYPED,
  points: TYPED,
  choices: PICKED,
  order: PICKED,
  match: {
    parts: [...LINES, "|", ", "],
    keywords: [],
    prompt: ["→", "->", "=>", " = ", "=", " – ", " - ", ": "],
  },
};

/** Longer than the most that parts can hold. Such a cell is left for the limits to refuse. */
const LONGEST = 400_000;
const QUOTED = /(?<![\p{L}\p{N}"])"[^"]*(?:""[^"]*)*"/gu;
const WHOLLY_QUOTED = /^"[^"]*(?:""[^"]*)*"$/;
const TAG_START = "\\[(also|godta|not|ikke|prompt|mark as|form|spot):";
const TAG = new RegExp(`${TAG_START}[^[\\]]*\\]`, "gi");
const NEEDS_QUOTES = new RegExp(`["\\n;|→]|->|${TAG_START}`, "i");

/** Whether the type's answers are its parts. */
export function hasParts(type: QuestionType): boolean {
  return rulesOf({ type }).drafting.parts !== undefined;
}

export function writeParts(type: QuestionType, parts: Part[]): string {
  const notation = NOTATIONS[type] ?? TYPED;
  const isCutAtCommas = parts.length === 1 && notation.parts.includes(", ");
  const plain = (text: string): string =>
    NEEDS_QUOTES.test(text) || LABELLED.test(`${text} x`) || (isCutAtCommas && text.includes(","))
      ? quoted(text)
      : text;
  const tag = (name: string, texts: (string | undefined)[]): string[] =>
    texts.flatMap((text) =>
      text ? `[${name}: ${/[[\]]/.test(text) ? quoted(text) : plain(text)}]` : [],
    );
  const lineOf = ({
    prompt,
    answer,
    keywords = [],
    wrong = [],
    markAs,
    form,
    spot,
  }: Part): string =>
    [
      ...(notation.prompt.length > 0 ? [plain(prompt ?? ""), "→"] : []),
      plain(answer),
      ...(notation.keywords.length > 0
        ? keywords.map((keyword) => `| ${plain(keyword)}`)
        : tag("also", keywords)),
      ...tag("not", wrong),
      ...tag("prompt", notation.prompt.length > 0 ? [] : [prompt]),
      ...tag("mark as", [markAs]),
      ...tag("form", [form]),
      ...(spot ? [`[spot: ${spot.x} ${spot.y}]`] : []),
    ].join(" ");
  return parts.map(lineOf).join("\n");
}

const blanked = (found: string): string => "x".repeat(found.length);

/** Splits at the first of the signs that stands outside quotation marks and tags. */
function split(text: string, signs: string[], most = Infinity): string[] {
  const bare = text.replace(QUOTED, blanked).replace(TAG, blanked);
  const sign = signs.find((each) => bare.includes(each));
  if (sign === undefined) return [text.trim()];
  let start = 0;
  return bare.split(sign, Math.min(most, LONGEST)).map((piece, index) => {
    const own = text.slice(start, index === most - 1 ? undefined : start + piece.length);
    start += piece.length + sign.length;
    return own.trim();
  });
}

function unquoted(text: string): string {
  return WHOLLY_QUOTED.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

function spotIn(text: string): Spot | undefined {
  const shares = text.split(/,?\s+/).map((share) => Number(share.replace(",", ".")));
  const [x, y] = shares;
  const isSound = shares.length === 2 && shares.every((share) => share >= 0 && share <= 1);
  return isSound && x !== undefined && y !== undefined ? { x, y } : undefined;
}

/** What a tag adds to a part, or undefined if its value cannot be understood. */
function tagged(part: Part, name: string, value: string): Part | undefined {
  const entries = split(value, ["|"]).map(unquoted).filter(Boolean);
  const { keywords = [], wrong = [] } = part;
  if (name === "also" || name === "godta") return { ...part, keywords: [...keywords, ...entries] };
  if (name === "not" || name === "ikke") return { ...part, wrong: [...wrong, ...entries] };
  if (name === "prompt") return { ...part, prompt: unquoted(value) };
  const markAs = name === "mark as" && readingNamed(value);
  const form = name === "form" && formNamed(value);
  const spot = name === "spot" && spotIn(value);
  const added = (markAs && { markAs }) || (form && { form }) || (spot && { spot });
  return added ? { ...part, ...added } : undefined;
}

function readPart(line: string, notation: Notation): Result<Part, "unknownTag"> {
  const tags = Array.from(line.replace(QUOTED, blanked).matchAll(TAG), (found) => ({
    name: (found[1] ?? "").toLowerCase(),
    start: found.index,
    end: found.index + found[0].length,
  }));
  const untagged = [0, ...tags.map(({ end }) => end)]
    .map((from, at) => line.slice(from, tags[at]?.start))
    .join("");
  const [left = "", right] = split(untagged, notation.prompt, 2);
  const [answer = "", ...keywords] = split(right ?? left, notation.keywords).map(unquoted);
  let part: Part = { answer, keywords: keywords.filter(Boolean) };
  if (right !== undefined) part.prompt = unquoted(left);
  for (const { name, start, end } of tags) {
    const next = tagged(part, name, line.slice(start + `[${name}:`.length, end - 1).trim());
    if (!next) return refuse("unknownTag", { name: line.slice(start, end).slice(0, 60) });
    part = next;
  }
  return ok(partOf(part));
}

/** `asked` is the question's text. Where it has several gaps, commas can part their answers too. */
export function readParts(
  type: QuestionType,
  written: string,
  asked = "",
): Result<Part[], "unknownTag"> {
  if (written.length > LONGEST) return ok([{ answer: written }]);
  const notation = NOTATIONS[type] ?? TYPED;
  const signs = type === "gaps" && countGaps(asked) > 1 ? [...LINES, ", "] : notation.parts;
  // A semicolon at the end of a line is no part of its answer.
  const lines = split(written.trim(), signs).map((line) => line.replace(/;$/, ""));
  const parts: Part[] = [];
  // Numbers in front of the parts would tell a player their order.
  const filled = lines.filter(Boolean);
  for (const line of notation.prompt.length > 0 ? filled : withoutLabels(filled)) {
    const part = readPart(line, notation);
    if (!part.ok) return part;
    parts.push(part.value);
  }
  return ok(parts);
}
