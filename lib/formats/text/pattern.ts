import { bestOf, shareOf } from "@/lib/formats/counting";
import { UNSURE } from "./beside";
import type { Block } from "./block";
import { cluesOf } from "./clues";
import { HABITS } from "./habits";
import type { Habit } from "./habits";
import { isFormField, isTask } from "./labels";
import type { Cutting } from "./layout";
import { textOf } from "./line";
import { usesNumbers } from "./openers";
import { headLinesOf } from "./parting";
import type { HeadLines, Parting } from "./parting";
import { tellingMark } from "./right-option";
import { statedIn } from "./stated";
import { bareOptions } from "./unlettered";

/** A block, with every way in which it could be read. */
interface Possibilities {
  block: Block;
  head: HeadLines;
  stated?: Parting;
  byHabit: Map<Habit, Parting>;
  /** It has a number or a question mark, so it is a question even without an answer. */
  isAsked: boolean;
}

/** What the blocks of a document have in common. */
export interface Pattern {
  all: Possibilities[];
  /** The formatting that marks right options, and whether it does so all through. */
  mark: number;
  isMarkSteady: boolean;
  /** For each habit, the share that it explains of the blocks that state no answer. */
  support: Map<Habit, number>;
}

/** How a block is read under a layout. */
export interface Taken {
  block: Block;
  /** Absent if the block is no question. */
  parting?: Parting;
  /** From 0 to 1: how well that explains it. */
  quality: number;
  breaksPattern?: boolean;
}

/** This many questions in a row that give their answers alike are a pattern of their own. */
const RUN = 3;
const UNANSWERED = 0.4;
const OFF_PATTERN = 0.45;

export function patternOf(blocks: Block[], cutting: Cutting): Pattern {
  const starsAreTicks = blocks.some(({ options }) =>
    options.some(({ label }) => /^\*\S/.test(label)),
  );
  const numbersRule = usesNumbers(cutting);
  const all = blocks.map((block): Possibilities => {
    const head = headLinesOf(block);
    const asks = block.head.some((line) => cluesOf(line).holdsQuestion);
    const stated = statedIn(block, head, starsAreTicks);
    return { block, head, stated, byHabit: new Map(), isAsked: !!block.label || asks };
  });
  const open = all.filter((each) => !each.stated && (each.isAsked || !numbersRule));
  const unticked = all.flatMap(({ stated }) =>
    stated?.options && !stated.key && !stated.options.some(({ isTicked }) => isTicked)
      ? [stated.options]
      : [],
  );
  const bare = (): ReturnType<typeof bareOptions>[] =>
    open.map(({ head }) => bareOptions(head.under));
  const { mark, share } = tellingMark(unticked.length > 0 ? unticked : bare());
  for (const each of open) {
    for (const habit of HABITS) {
      const parting = habit.part(each.head, mark);
      if (parting) each.byHabit.set(habit, parting);
    }
  }
  const counted = open.filter(({ isAsked, byHabit }) => isAsked || byHabit.size > 0);
  const support = new Map(HABITS.map((habit) => [habit, supportFor(habit, counted)]));
  return { all, mark, isMarkSteady: share > 0.6, support };
}

/** A habit that makes all questions or all answers the same has only found a repeated phrase. */
function supportFor(habit: Habit, open: Possibilities[]): number {
  const partings = open.flatMap(({ byHabit }) => byHabit.get(habit) ?? []);
  const differs = (pick: (parting: Parting) => string): boolean =>
    partings.length < RUN || new Set(partings.map(pick)).size > 1;
  const areReal =
    !!partings[0]?.options ||
    differs(({ text }) => textOf(text)) === differs(({ key = [] }) => textOf(key)) ||
    partings.every(({ key = [] }) => textOf(key).length < 4);
  return areReal ? partings.length / Math.max(1, open.length) : 0;
}

/** The habits that could be the document's, the likeliest first. */
export function likelyHabits({ all, support }: Pattern): Habit[] {
  const weight = (habit: Habit): number =>
    all.reduce((sum, { byHabit }) => sum + habit.trust * (byHabit.get(habit)?.fit ?? 0), 0);
  const weighed = HABITS.filter((habit) => (support.get(habit) ?? 0) >= 0.5).map((habit) => ({
    habit,
    weight: weight(habit),
  }));
  return weighed
    .sort((one, other) => other.weight - one.weight)
    .slice(0, 3)
    .map(({ habit }) => habit);
}

/** Reads each block by its own labels, else by the document's habit, else as well as it can be. */
export function takenUnder({ all, support }: Pattern, cutting: Cutting, habit?: Habit): Taken[] {
  const hasAnswer = ({ stated, byHabit }: Possibilities): boolean =>
    !!stated ||
    (!!habit && byHabit.has(habit)) ||
    [...byHabit.values()].some(({ fit }) => fit > 0.8);
  const asked = all.filter((each) => each.isAsked || each.stated);
  const isAnswerSheet = asked.length === 0 ? !!habit : shareOf(asked, hasAnswer) > 0.5;
  const own = all.map((each) => (each.stated ? undefined : habitOf(each, support, habit)));
  const inHabit = own.filter((each) => each && each === habit).length;
  const isPattern = inHabit >= RUN || inHabit >= asked.length / 2;
  const isInRun = (at: number): boolean =>
    [0, 1, 2].some(
      (back) =>
        at >= back &&
        own.slice(at - back, at - back + RUN).filter((each) => each === own[at]).length === RUN,
    );
  const kinds = kindsOf(all, cutting, (at) => !!habit && own[at] === habit);

  return all.map(({ block, head, stated, byHabit }, at): Taken => {
    if (stated) return { block, parting: stated, quality: 1 };
    if (kinds[at] === "other") return { block, quality: 0 };
    const way = own[at];
    const parting = way && byHabit.get(way);
    const isUsual = kinds[at] === "question" && (way === habit ? isPattern : isInRun(at));
    if (way && parting && isUsual) {
      const share = way === habit ? (support.get(way) ?? 0) : 0.5;
      return { block, parting, quality: UNANSWERED + 0.55 * way.trust * parting.fit * share };
    }
    // On a sheet without answers, what follows one question is more likely a heading or a hint.
    const isPlain = way?.name === "afterSentence" && parting?.fit === 1;
    if (parting && (isAnswerSheet || isPlain || parting.options))
      return {
        block,
        parting,
        quality: kinds[at] === "question" ? OFF_PATTERN : 0,
        breaksPattern: true,
      };
    const rest = [...head.under, ...head.beyond];
    return { block, parting: { text: head.text, rest, fit: 1 }, quality: UNANSWERED };
  });
}

function habitOf(
  { byHabit }: Possibilities,
  support: Pattern["support"],
  usual?: Habit,
): Habit | undefined {
  if (usual && byHabit.has(usual)) return usual;
  const strength = (habit: Habit): number => habit.trust * (byHabit.get(habit)?.fit ?? 0);
  const possible = [...byHabit].filter(
    ([habit, { fit }]) => support.get(habit) && fit >= UNSURE - 0.1,
  );
  return bestOf(
    possible.map(([habit]) => habit),
    strength,
  );
}

function setsTask({ head }: Block): boolean {
  const words = head[0]?.text ?? "";
  return (isTask(words.split(/(?<=\.) /, 1)[0] ?? "") || /___/.test(words)) && !isFormField(words);
}

/** What a block that states no answer is: a question, perhaps one, or a title or a remark. */
function kindsOf(
  all: Possibilities[],
  cutting: Cutting,
  isInHabit: (at: number) => boolean,
): ("question" | "perhaps" | "other")[] {
  const isAnchor = ({ block, stated, isAsked }: Possibilities): boolean =>
    !!stated || (usesNumbers(cutting) ? !!block.label : isAsked);
  const isAnchored = shareOf(all, (each) => isAnchor(each) || setsTask(each.block)) > 0.3;
  const marksRange = (each: Possibilities, at: number): boolean =>
    isAnchor(each) || (!isAnchored && isInHabit(at));
  const [first, last] = [all.findIndex(marksRange), all.findLastIndex(marksRange)];
  const gapsAreRare =
    all.length > RUN && shareOf(all, ({ block }) => !!block.lines[0]?.afterGap) < 0.5;
  return all.map(({ block, isAsked, byHabit }, at) => {
    if (block.label || block.lines[0]?.told === "question") return "question";
    const isInside = at > first && at < last;
    if (usesNumbers(cutting)) return isAsked && isInside ? "perhaps" : "other";
    if (isAsked) return "question";
    if (setsTask(block))
      return isInside || isInHabit(at) || (byHabit.size > 0 && !block.lines[1])
        ? "question"
        : "other";
    if (isAnchored || !isInHabit(at)) return isInside && byHabit.size > 0 ? "perhaps" : "other";
    const isAtEdge = at === 0 || at === all.length - 1;
    return isAtEdge && gapsAreRare && all[Math.max(1, at)]?.block.lines[0]?.afterGap
      ? "other"
      : "question";
  });
}
