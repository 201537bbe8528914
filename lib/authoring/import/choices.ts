import type { Ambiguity, ReadChoices } from "@/lib/formats/reading";

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merged(base: unknown, added: unknown): unknown {
  if (!isRecord(base) || !isRecord(added)) return added;
  const changes = Object.entries(added).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changes) };
}

/** The choices with an alternative's added, at every depth. A list is replaced whole. */
export function withChosen<Choices extends ReadChoices>(
  choices: Choices,
  choose: ReadChoices,
): Choices {
  return merged(choices, choose) as Choices;
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isRecord(part)) return JSON.stringify(whole) === JSON.stringify(part);
  return isRecord(whole) && Object.entries(part).every(([key, each]) => holds(whole[key], each));
}

/** The index of the alternative that the author has chosen, or -1. */
export function chosenOf({ alternatives }: Ambiguity, choices: ReadChoices): number {
  return alternatives.findIndex(({ choose }) => holds(choices, choose));
}

/** The same for an ambiguity that comes again, in whichever order it lists its alternatives. */
export function nameOf({ alternatives }: Ambiguity): string {
  return alternatives
    .map(({ choose }) => JSON.stringify(choose))
    .sort()
    .join();
}

/** The index of the sheet that an ambiguity is about, if it is about one. */
export function sheetOf({ alternatives }: Ambiguity): number | undefined {
  const [sheet] = Object.keys(alternatives[0]?.choose.tables ?? {});
  return sheet === undefined ? undefined : Number(sheet);
}

/**
 * What to ask, given what was asked when the author last chose and what the reader asks now. A reader
 * may stop asking once it has its answer, but the author must still be able to change it.
 */
export function toAsk(
  before: Ambiguity[],
  now: Ambiguity[],
  choices: ReadChoices & { leftOutQuizzes?: number[] },
): Ambiguity[] {
  const isAnswered = (each: Ambiguity): boolean => chosenOf(each, choices) >= 0;
  const isAmong = (all: Ambiguity[], each: Ambiguity): boolean =>
    all.some((other) => nameOf(other) === nameOf(each));
  const kept = before.filter((each) => isAnswered(each) || isAmong(now, each));
  const isSettled = (each: Ambiguity): boolean =>
    isAnswered(each) && kept.some((other) => sheetOf(other) === sheetOf(each));
  return [...kept, ...now.filter((each) => !isAmong(kept, each) && !isSettled(each))].filter(
    (each) => !choices.leftOutQuizzes?.includes(sheetOf(each) ?? -1),
  );
}
