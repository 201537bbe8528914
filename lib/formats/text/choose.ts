import type { Item, Place } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import { findInitials } from "./clues";
import { keyOf } from "@/lib/quiz/types/types";
import { cutOf } from "./cut";
import type { Cut } from "./cut";
import type { Habit } from "./habits";
import { isAnswered, itemOf } from "./items";
import type { MadeItem } from "./items";
import { cuttingsFor, nameOfLayout } from "./layout";
import type { Cutting, Layout } from "./layout";
import type { Line } from "./line";
import { likelyHabits, patternOf, takenUnder } from "./pattern";
import type { Pattern } from "./pattern";
import { scoreOf } from "./score";
import { sharedLabelsIn } from "./shared-labels";

/** A document as it reads under one layout. */
export interface Candidate {
  name: string;
  cut: Cut;
  made: MadeItem[];
  score: number;
}

export interface Chosen {
  best: Candidate;
  /** A layout that explains the document about as well, with other answers. */
  rival?: Candidate;
  /** The questions on which they differ, as each reads them. */
  differences: [MadeItem, MadeItem][];
}

/** A rival's score is at least this share of the winner's. */
const NEAR = 0.9;
/** The layouts that are kept while the others are tried. */
const KEPT = 4;

/** Reads the document under each layout, and takes the one that explains it best or was asked for. */
export function chooseLayout(lines: Line[], unit: Place["unit"], wanted?: string): Chosen {
  findInitials(lines);
  let kept: Candidate[] = [];
  let isVast = false;
  const tried = new Set<string>();
  for (const cutting of cuttingsFor(lines)) {
    const cut = cutOf(lines, cutting);
    isVast ||= !cut;
    if (!cut) continue;
    const outline = outlineOf(cut, cutting);
    if (tried.has(outline)) continue;
    tried.add(outline);
    const candidates = candidatesFrom(cut, cutting, unit, wanted);
    const chosen = candidates.find(({ name }) => name === wanted);
    if (chosen) return { best: withinLimit(chosen), differences: [] };
    kept = [...kept, ...candidates].sort((one, other) => other.score - one.score).slice(0, KEPT);
  }
  const [best, ...others] = kept;
  // A few questions do not explain a text that falls into so many pieces.
  if (isVast && (best?.made.length ?? 0) < LIMITS.uploadQuestions / 20)
    throw new Unreadable("tooManyQuestions");
  if (!best) throw new Unreadable("noQuestions");
  withinLimit(best);
  for (const rival of others) {
    if (rival.score < NEAR * best.score || flawsIn(rival) > flawsIn(best)) continue;
    const differences = differencesBetween(best, rival);
    if (differences.length > 0) return { best, rival, differences };
  }
  return { best, differences: [] };
}

function withinLimit(candidate: Candidate): Candidate {
  if (candidate.made.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
  return candidate;
}

/** Equal for cuttings that gave the same blocks, of which only the first need be read on. */
function outlineOf({ blocks }: Cut, { record }: Cutting): string {
  const sizes = blocks.map(
    ({ lines, label, listed }) => `${lines.length}${label ? "n" : ""}${listed ? "k" : ""}`,
  );
  return `${record?.key}:${sizes.join()}`;
}

function candidatesFrom(
  cut: Cut,
  cutting: Cutting,
  unit: Place["unit"],
  wanted?: string,
): Candidate[] {
  const pattern = patternOf(cut.blocks, cutting);
  const habits = likelyHabits(pattern);
  return (habits.length > 0 ? habits : [undefined]).flatMap((habit) => {
    const from = (base: Layout["base"]): Candidate =>
      candidateOf({ cut, pattern, habit, unit, wanted }, { ...cutting, habit: habit?.name, base });
    const fromOne = from(1);
    return fromOne.made.some(({ isCounted }) => isCounted) ? [fromOne, from(0)] : [fromOne];
  });
}

interface Trial {
  cut: Cut;
  pattern: Pattern;
  habit?: Habit;
  unit: Place["unit"];
  wanted?: string;
}

function candidateOf({ cut, pattern, habit, unit, wanted }: Trial, layout: Layout): Candidate {
  const name = nameOfLayout(layout);
  const taken = takenUnder(pattern, layout, habit);
  const { mark, isMarkSteady } = pattern;
  const conventions = {
    base: layout.base,
    mark,
    isMarkSteady,
    shared: sharedLabelsIn(taken),
    isChosen: name === wanted,
  };
  const made: MadeItem[] = [];
  for (const each of taken) {
    const number = unit === "question" ? made.length + 1 : (each.block.lines[0]?.number ?? 0);
    if (each.parting) made.push(itemOf(each, each.parting, conventions, { unit, number }));
  }
  const brokenKeys = made.filter(
    ({ item }) => "fault" in item && item.fault.code === "noSuchOption",
  );
  return { name, cut, made, score: scoreOf(cut, taken, brokenKeys.length) };
}

function flawsIn({ made }: Candidate): number {
  const isFlawed = (item: Item): boolean =>
    !isAnswered(item) || ("doubt" in item && item.doubt === "breaksPattern");
  return made.filter(({ item }) => isFlawed(item)).length;
}

function differencesBetween(best: Candidate, rival: Candidate): Chosen["differences"] {
  const startOf = ({ parting }: MadeItem): number | undefined => parting.text.at(-1)?.number;
  const answerOf = ({ item }: MadeItem): string => ("question" in item ? keyOf(item.question) : "");
  const others = new Map(rival.made.map((made) => [startOf(made), made]));
  return best.made.flatMap((own): Chosen["differences"] => {
    const other = others.get(startOf(own));
    return other && answerOf(own) && answerOf(other) && answerOf(own) !== answerOf(other)
      ? [[own, other]]
      : [];
  });
}
