import { shareOf } from "@/lib/formats/counting";
import { foldText } from "@/lib/quiz/text";
import { afterSentence } from "./beside";
import { isUnderWay } from "./block";
import type { Block } from "./block";
import { beginsOptions, cluesOf, isLabelled, mayBeHeading } from "./clues";
import { entriesAcross, entriesInOrder, keyEntries, letterEntries } from "./key-entries";
import { PART_LETTER, sectionOf } from "./key-entries";
import type { KeyEntry } from "./key-entries";
import { asks, isKeyHeading, isTask } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import type { Spot } from "./openers";

/** A list of answers that follows its questions. */
export interface KeyList {
  /** The entries, parted wherever their numbers start again. */
  parts: KeyEntry[][];
  /** For each part, the round that its heading names, such as "round 2". */
  names: (string | undefined)[];
  /** Its lines that are no entry. */
  headings: Line[];
  /** The index of the first line after it. */
  end: number;
  /** How many rounds stand above it. */
  roundsBefore: number;
}

/** How many lines may stand between a key's heading and its first entry. */
const MOST_HEADINGS = 3;
/** How many rounds or questions to look back at, which keeps the time linear. */
const RECENT = 50;

/** The list of answers that begins here, if one does. It is judged whole, not by its first line. */
export function keyListAt(spot: Spot, rounds: Block[][]): KeyList | undefined {
  const { lines, at, cutting, block } = spot;
  const [line, round] = [lines[at], rounds.at(-1)];
  if (!line || !round || line.isCode || line.told === "question") return undefined;
  if (line.beginsKey) return toldList(line, spot, rounds);
  const colon = line.text.slice(0, 60).search(/[:：]/);
  const isTitled = colon > 0 && isKeyHeading(line.text.slice(0, colon));
  // Markdown's italics may close after the colon.
  const closing = /^[*_]{1,2}(?= )/.exec(line.text.slice(colon + 1, colon + 4))?.[0] ?? "";
  const beside = isTitled ? sliceOf(line, colon + 1 + closing.length) : undefined;
  if (beside?.text) return listBeside(line, beside, spot, rounds);
  const isHeaded = isTitled || isKeyHeading(line.text);
  if (isHeaded) {
    // "Answers:" above a question's own options or answer is no key.
    const isOwnLabel =
      !!block && (line.fold === "summary" || (!!cluesOf(line).field && !line.afterGap));
    const isUnnumbered = !spot.last;
    if ((isUnnumbered || line.fold) && (round.length < 2 || !lacksAnswers(round))) return undefined;
    const numbered = numberedList(lines, at + 1, rounds, [line]);
    if (numbered && !(isOwnLabel && numbered.parts.flat().length < round.length)) return numbered;
    return isOwnLabel && round.length < 3 ? undefined : listInOrder(lines, at + 1, rounds, [line]);
  }
  const number = letterEntries(line)[0]?.number;
  const isBare = cutting.hasBareKeys && cluesOf(line).label?.number === round[0]?.label?.number;
  const startsAgain = cutting.hasBareKeys && cluesOf(line).label?.number === 1;
  if (number !== undefined && number <= (spot.last?.number ?? 0) && isLettered(spot, round))
    return numberedList(lines, at, rounds, []);
  if (isBare || startsAgain)
    return headsTasks(lines[at - 1], block)
      ? undefined
      : bareList(numberedList(lines, at, rounds, []), rounds);
  const isAfterLast = cutting.hasBareKeys && block === round.at(-1) && block?.lines.length === 1;
  return isAfterLast ? listInOrder(lines, at, rounds, []) : undefined;
}

/** The author has pointed at the key's heading, or at its first answers. */
function toldList(line: Line, spot: Spot, rounds: Block[][]): KeyList | undefined {
  const { lines, at } = spot;
  const beside = sliceOf(line, line.text.search(/[:：]/) + 1);
  return (
    (keyEntries(line).length > 0 ? numberedList(lines, at, rounds, []) : undefined) ??
    (beside.text ? listBeside(line, beside, spot, rounds) : undefined) ??
    numberedList(lines, at + 1, rounds, [line]) ??
    listInOrder(lines, at + 1, rounds, [line]) ??
    listInOrder(lines, at, rounds, [])
  );
}

/** What is numbered under "B. Grammar" or "Choose the right word." is more questions. */
function headsTasks(above: Line | undefined, block: Block | undefined): boolean {
  if (!above || (block?.lines.includes(above) && !above.afterGap)) return false;
  return isTask(above.text) || (!block && cluesOf(above).option > 0);
}

/** "1. A" could also be the first numbered option of a question about vitamins. */
function isLettered({ block }: Spot, round: Block[]): boolean {
  return (
    !block || isUnderWay(block) || round.slice(-RECENT).every(({ lines }) => lines.length === 1)
  );
}

/** "Answers: 1. B, 2. A" or "Key: B, A". */
function listBeside(
  line: Line,
  beside: Line,
  { lines, at }: Spot,
  rounds: Block[][],
): KeyList | undefined {
  const headings = [sliceOf(line, 0, beside.from)];
  const isAfter = (entries: KeyEntry[]): boolean =>
    entries.length > 1 && lacksAnswers(rounds.at(-1) ?? []);
  if (isAfter(keyEntries(beside))) return numberedList(lines, at, rounds, headings, beside);
  const entries = entriesInOrder(beside);
  const isPlural = cluesOf(line).field?.name !== "answer" || !!line.afterGap;
  if (!isAfter(entries) || !isPlural || entries.length !== rounds.at(-1)?.length) return undefined;
  return { parts: [entries], names: [], headings, end: at + 1, roundsBefore: rounds.length };
}

function isOnlyAsked({ lines, head: [asked] }: Block): boolean {
  return lines.length === 1 && !!asked && !afterSentence(asked);
}

function lacksAnswers(round: Block[]): boolean {
  return !round.slice(-RECENT, -1).some(({ key }) => key?.length);
}

/** The question with this number in one of the latest rounds, whose words the entry repeats. */
function isRepeat({ number = 0, answer }: KeyEntry, rounds: Block[][]): boolean {
  const said = foldText(answer.text.slice(0, 60));
  return rounds.slice(-RECENT).some((round) => {
    const asked = round[number - (round[0]?.label?.number ?? 1)]?.head[0]?.text ?? "";
    return (
      asked.length > 5 &&
      said.startsWith(foldText(asked.slice(0, 40)).replace(/[_…].*|[.?:]$/, "") || "\n")
    );
  });
}

function numberedList(
  lines: Line[],
  start: number,
  rounds: Block[][],
  title: Line[],
  first?: Line,
): KeyList | undefined {
  const highest = rounds
    .slice(-RECENT)
    .reduce((most, round) => Math.max(most, round.at(-1)?.label?.number ?? round.length), 0);
  const list: KeyList = {
    parts: [],
    names: [],
    headings: [...title],
    end: start,
    roundsBefore: rounds.length,
  };
  let seen = new Set<number | undefined>();
  let between: Line[] = [];
  for (let at = start; at < lines.length; at += 1) {
    const line = at === start && first ? first : lines[at];
    if (!line || line.told === "question") break;
    const across = line.told ? [] : entriesAcross(line, lines[at + 1]);
    const entries = line.told || across.length > 0 ? across : keyEntries(line);
    const [entry] = entries;
    const last = list.parts.at(-1)?.at(-1);
    if (!entry) {
      const isOpen = last && between.length === 0 && !repeatsHeading(line, lines, start);
      const belongs = isOpen && belongsToEntry(line, lines[at + 1]);
      if (belongs) [last.more[last.more.length], list.end] = [line, at + 1];
      else if (between.push(line) > MOST_HEADINGS) break;
      continue;
    }
    const isNew = asks(entry.answer.text) || beginsOptions(lines[at + 1]);
    const isBeyond = (entry.number ?? 0) > highest;
    const startsAgain =
      (seen.has(entry.number) && !isNextPart(entry, last)) || list.parts.length === 0;
    if (startsAgain && list.parts.length >= rounds.length) break;
    // Without a heading, a lone "1." is how Markdown numbers every question.
    const isLone = list.parts.at(-1)?.length === 1;
    if (startsAgain && title.length === 0 && (isLone || list.parts.length >= RECENT)) break;
    const worded = entry.answer.text ? entry : { ...entry, answer: lines[at + 1] ?? entry.answer };
    const isQuestion =
      cluesOf(worded.answer).holdsQuestion || (isNew && entry.answer.text.length > 20);
    if (
      (isQuestion && !isRepeat(worded, rounds)) ||
      (isBeyond && (isNew || between.length > 0 || !last))
    )
      break;
    if (startsAgain) {
      const above = between.at(-1) ?? (last ? undefined : title[0]);
      list.names.push(entry.section ?? sectionOf(above?.text));
      list.parts.push([]);
      seen = new Set();
    }
    for (const each of entries) {
      const before = list.parts.at(-1)?.at(-1);
      if (isNextPart(each, before)) before?.more.push(each.answer, ...each.more);
      else list.parts.at(-1)?.push(each);
      seen.add(each.number);
    }
    list.headings.push(...between);
    if (across.length > 0) {
      list.headings.push(line);
      at += 1;
    }
    [between, list.end] = [[], at + 1];
  }
  return list.parts.length > 0 ? list : undefined;
}

/** "1(b)" goes on with the entry that "1(a)" began. */
function isNextPart({ number, answer }: KeyEntry, before: KeyEntry | undefined): boolean {
  return (
    !!before &&
    before.number === number &&
    [answer, before.answer].every(({ text }) => PART_LETTER.test(text))
  );
}

/** For each document, the line on which each text first stands. */
const firstLines = new WeakMap<Line[], Map<string, number>>();

/** A key may repeat the headings that stand above the questions. */
function repeatsHeading(line: Line, lines: Line[], start: number): boolean {
  if (line.told || !mayBeHeading(line)) return false;
  const first =
    firstLines.get(lines) ?? new Map(lines.map(({ text }, at) => [text, at] as const).reverse());
  firstLines.set(lines, first);
  const at = first.get(line.text) ?? 0;
  return at < start && !!cluesOf(lines[at + 1]).label;
}

function belongsToEntry(line: Line, next?: Line): boolean {
  if (line.told) return line.told !== "heading" && line.told !== "unused";
  const headsSection =
    /^[A-H][.:)]?(?: |$)/.test(line.text) && !!next && keyEntries(next)[0]?.number === 1;
  if (headsSection && (line.afterGap || line.text.length < 3)) return false;
  if (isLabelled(line) || line.isCode) return true;
  if (line.afterGap || line.isHeading || cluesOf(line).isSection) return false;
  return !(cluesOf(next).label?.number === 1 && mayBeHeading(line));
}

/** Without a heading, a list must fit its round exactly and look like answers. */
function bareList(list: KeyList | undefined, rounds: Block[][]): KeyList | undefined {
  const entries = list?.parts.flat() ?? [];
  const waits = (round: Block[]): boolean =>
    shareOf(round, (block) => isOnlyAsked(block) || block.options.length > 1) > 0.7;
  const fits = (part: KeyEntry[]): boolean =>
    rounds.slice(-RECENT).some((round) => round.length === part.length && waits(round));
  const isAnswer = (entry: KeyEntry): boolean =>
    (/^.{1,80}$/.test(entry.answer.text) &&
      !entry.more.some(isLabelled) &&
      !isTask(entry.answer.text) &&
      !/_{3}|[=:…]$/.test(entry.answer.text)) ||
    isRepeat(entry, rounds);
  const isKey = entries.length > 1 && list?.parts.every(fits) && shareOf(entries, isAnswer) > 0.8;
  return isKey ? list : undefined;
}

/** A line for each question of the round, and no numbers. */
function listInOrder(
  lines: Line[],
  start: number,
  rounds: Block[][],
  headings: Line[],
): KeyList | undefined {
  const round = rounds.at(-1) ?? [];
  const isTooShort = round.length < (headings.length > 0 ? 2 : 3);
  if (isTooShort) return undefined;
  const isSpaced = lines[start + 1]?.afterGap;
  const isEntry = (line: Line, at: number): boolean =>
    !isLabelled(line) &&
    !cluesOf(line).isSection &&
    !asks(line.text) &&
    !line.isHeading &&
    (!line.told || line.told === "answer") &&
    (at === 0 || !line.afterGap || (at < round.length && !!isSpaced));
  const listed: Line[] = [];
  for (let line = lines[start]; line; line = lines[start + listed.length]) {
    if (listed.length > round.length || !isEntry(line, listed.length)) break;
    if (listed.length > 0 && isKeyHeading(line.text)) break;
    listed.push(line);
  }
  const [only] = listed;
  const entries =
    only && listed.length === 1 && headings.length > 0
      ? entriesInOrder(only)
      : listed.map((answer): KeyEntry => ({ answer, more: [] }));
  if (entries.length !== round.length || !lacksAnswers(round)) return undefined;
  if (headings.length === 0 && !round.every(isOnlyAsked)) return undefined;
  const after = start + listed.length;
  return { parts: [entries], names: [], headings, end: after, roundsBefore: rounds.length };
}
