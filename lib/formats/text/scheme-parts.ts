import { LIMITS } from "@/lib/quiz/limits";
import { partOf } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { beginsClause, qualified } from "./scheme-clauses";
import type { Setting } from "./scheme-clauses";

export type SchemeReading = Partial<QuestionContent> & { isUnclear?: boolean };

export interface Asked {
  text: string;
  marks?: number;
  setting: Setting;
}

const NUMBERS = ["one|én|en|ett", "two|to", "three|tre", "four|fire", "five|fem", "six|seks"];
const NUMBER = `(?:${NUMBERS.map((words, at) => `(${words}|${at + 1})`).join("|")})`;
/** "Any two from:". Each number has a group, so the group that matched is the number. */
const ANY = new RegExp(
  `^(?=(?:accept )?any |[^:]{1,40}:)(?:accept )?(?:any )?${NUMBER}(?: (?:points?|reasons?|answers?|examples?))?(?: (?:from|of|av)(?: the following| these| disse| følgende)?(?::|\\b)|:)`,
  "iu",
);
/** The "(1)" after a marking point. */
const ONE_MARK = /(?<=\s)[([]1(?: marks?| mks?)?[)\]][;,.]?/g;
const BULLET = /^[-•*] /;
const DOTTED_GAP = /\.{4,}|…{2,}\.*/g;

export function offersPoints(text: string): boolean {
  return ANY.test(text) && /^(?:accept|any)|^\S+ (?:from|av)|(?:following|these):/i.test(text);
}

export function countPointMarks(text: string): number {
  return text.match(ONE_MARK)?.length ?? 0;
}

/** Splits at a sign that stands outside brackets. A clause stays with the answer before it. */
function piecesOf(text: string, sign: RegExp): string[] {
  const pieces: string[] = [];
  for (const piece of text.split(sign).map((each) => each.trim().replace(BULLET, ""))) {
    const last = pieces.at(-1);
    if (last && /\([^)]*$/.test(last)) pieces[pieces.length - 1] = `${last}, ${piece}`;
    else if (last && beginsClause(piece)) pieces[pieces.length - 1] = `${last}\n${piece}`;
    else if (piece) pieces.push(piece.replace(/[;,]$/, ""));
  }
  return pieces;
}

function partsFrom(pieces: string[], { text, setting }: Asked): SchemeReading {
  const read = pieces.map((piece) => qualified(piece, text, setting));
  // A part's wrong answers would be offered to the player, or count against that part alone.
  const refused = read.flatMap(({ wrong }) => wrong.map((each) => `✗ ${each}`));
  return {
    answer: "",
    parts: read.map(({ answer, keywords }) => partOf({ answer, keywords })),
    note: [...read.map(({ note }) => note), ...refused].filter(Boolean).join("\n"),
    isUnclear:
      refused.length > 0 || !!pieces.at(-1)?.includes("\n") || read.some((each) => each.isUnclear),
  };
}

/** A text with several gaps, whose key has an answer for each. */
export function gapsFrom(written: string, asked: Asked): SchemeReading | undefined {
  const text = asked.text.replace(DOTTED_GAP, "___");
  const count = countGaps(text);
  if (count < 2 || count > LIMITS.parts) return undefined;
  const pieces = [ONE_MARK, /\n/, /;/, /, /, /,? (?:and|og) |, /, / \/ /, / [-–…] | \.{3} /]
    .map((sign) => piecesOf(written, sign))
    .find((each) => each.length === count);
  const marks = asked.marks && { marks: asked.marks };
  return pieces && { type: "gaps", text, ...marks, ...partsFrom(pieces, asked) };
}

/** "Any two from: …", or a list of marking points. */
export function pointsFrom(written: string, asked: Asked): SchemeReading | undefined {
  const any = offersPoints(written) ? ANY.exec(written) : null;
  const pieces = any
    ? offeredIn(written.slice(any[0].length))
    : asked.setting === "beside"
      ? []
      : markingPointsIn(written, asked);
  if (pieces.length < 2 || pieces.length > LIMITS.parts) return undefined;
  const wanted = any ? any.slice(1).findIndex(Boolean) + 1 : undefined;
  const marks = wanted ?? asked.marks;
  const read = partsFrom(pieces, { ...asked, setting: "scheme" });
  const isMiscounted = !!wanted && (wanted > pieces.length || wanted !== (asked.marks ?? wanted));
  const hasLeadIn = !!pieces[0]?.endsWith(":");
  const isUnclear = read.isUnclear || isMiscounted || hasLeadIn;
  return { type: "points", ...(marks && { marks }), ...read, isUnclear };
}

function offeredIn(list: string): string[] {
  const bare = list.replace(ONE_MARK, ";").replace(/\.$/, "");
  const tried = [/\n/, /[;•]/, /,(?: or| and)? /, / \/ | or /].map((sign) => piecesOf(bare, sign));
  return tried.find((pieces) => pieces.length > 1) ?? [];
}

function markingPointsIn(written: string, { marks = 1 }: Asked): string[] {
  if (countPointMarks(written) > 1) return piecesOf(written, ONE_MARK);
  if (BULLET.test(written) || /:\n[-•*] /.test(written)) return piecesOf(written, /\n/);
  const pieces = piecesOf(written, /[;\n]/);
  return marks > 1 && pieces.length >= marks ? pieces : [];
}
