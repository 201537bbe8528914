import { shareOf } from "@/lib/formats/counting";
import type { Block } from "./block";
import { cluesOf } from "./clues";
import { answerIn, endsInNumber } from "./key-answer";
import { sectionOf } from "./key-entries";
import type { KeyEntry } from "./key-entries";
import type { KeyList } from "./key-lists";
import type { Line } from "./line";
import { areCoded } from "./scheme-codes";

/** The round that each part of a key answers. */
interface Pairing {
  paired: Block[][];
  isSure: boolean;
}

function isAnswered({ key, listed, options }: Block): boolean {
  return !!key?.length || !!listed || options.some((option) => option.isTicked);
}

/** Gives each list's answers to the rounds above it. Returns the entries that answer nothing. */
export function giveKeys(lists: KeyList[], rounds: Block[][]): Line[] {
  const stray: Line[][] = [];
  let from = 0;
  for (const { parts, names, roundsBefore } of lists) {
    const above = joined(rounds.slice(Math.min(from, roundsBefore - 1), roundsBefore));
    const open = above.filter((round) => shareOf(round, isAnswered) < 1);
    const waiting = open.length >= parts.length ? open : above;
    const { paired, isSure } = pairedByName(names, above) ?? pairedWith(parts, waiting);
    stray.push(parts.flatMap((part, at) => answerRound(paired[at] ?? [], part, isSure)));
    from = roundsBefore;
  }
  return stray.flat();
}

/** Rounds whose numbers run on are one round to a key. */
function joined(rounds: Block[][]): Block[][] {
  const all: Block[][] = [];
  for (const round of rounds) {
    const before = all.at(-1);
    const runsOn = (round[0]?.label?.number ?? 0) > (before?.at(-1)?.label?.number ?? Infinity);
    if (runsOn) for (const block of round) before?.push(block);
    else all.push([...round]);
  }
  return all;
}

/** Where each part's heading names one round, the order of the parts does not matter. */
function pairedByName(names: KeyList["names"], rounds: Block[][]): Pairing | undefined {
  const byName = new Map(rounds.map((round) => [sectionOf(round[0]?.heading?.text), round]));
  const paired = names.flatMap((name) => {
    const round = name && byName.get(name);
    return round ? [round] : [];
  });
  const isWhole = names.length > 0 && new Set(paired).size === names.length;
  return isWhole && byName.size === rounds.length ? { paired, isSure: true } : undefined;
}

/** With more rounds than parts, the sizes must show which rounds are meant. */
function pairedWith(parts: KeyEntry[][], rounds: Block[][]): Pairing {
  if (rounds.length <= parts.length)
    return { paired: rounds, isSure: rounds.length === parts.length };
  const sizes = new Set(parts.map((part) => part.length));
  const fitting = rounds.filter((round) => sizes.has(round.length));
  const asking = fitting.filter((round) =>
    round.some(
      ({ head }) => cluesOf(head.at(-1)).holdsQuestion && /[?？]$/.test(head.at(-1)?.text ?? ""),
    ),
  );
  const sure = [fitting, asking].find((each) => each.length === parts.length);
  return { paired: sure ?? rounds.slice(-parts.length), isSure: !!sure };
}

function answerRound(round: Block[], entries: KeyEntry[], isSure: boolean): Line[] {
  const byNumber = new Map(round.map((block, at) => [block.label?.number ?? at + 1, block]));
  const numbers = new Set(entries.map(({ number }) => number));
  // A key that skips a number on purpose keeps the others' numbers. One that is short has shifted.
  const [lastOpen] = [...byNumber].findLast(([, block]) => !isAnswered(block)) ?? [];
  const fallsShort = !numbers.has(undefined) && !!lastOpen && !numbers.has(lastOpen);
  const hasStray = entries.some(({ number }) => number !== undefined && !byNumber.has(number));
  const isMiscounted = !isSure || fallsShort || hasStray || byNumber.size < round.length;
  const bracketsAreMarks = entries.length > 1 && shareOf(entries, endsInNumber) > 0.5;
  const isCoded = areCoded(entries.map(({ answer }) => answer));
  return entries.flatMap((entry, at) => {
    const block = entry.number === undefined ? round[at] : byNumber.get(entry.number);
    if (!block) return [entry.answer, ...entry.more];
    block.listed = { ...answerIn({ ...entry, isCoded }, block, bracketsAreMarks), isMiscounted };
    return [];
  });
}
