import { foldText } from "@/lib/quiz/text";
import type { Ending, MastermindState } from "./state";
import { elapsedMs } from "./view";

export interface RoundResult {
  ending: Ending;
  attempts: number;
  ms: number;
  coached: boolean;
}

/** One round on a challenge's code. */
export interface Entry {
  playId: string;
  /** Undefined for a first player who has given no name, and empty for a player who was erased. */
  name: string | undefined;
  /** Undefined while it is being played. */
  result: RoundResult | undefined;
}

export interface Placed extends Entry {
  /** Only for a code that was broken without the coach. */
  place: number | undefined;
}

export function resultOf(state: MastermindState): RoundResult | undefined {
  const { end, rows, coached } = state;
  return end && { ending: end.how, attempts: rows.length, ms: elapsedMs(state, end.at), coached };
}

export function setsRecords(result: RoundResult | undefined): result is RoundResult {
  return result?.ending === "won" && !result.coached;
}

/** Sorts by the fewest attempts, and then by the shortest time. */
export function byMerit(one: RoundResult, other: RoundResult): number {
  return one.attempts - other.attempts || one.ms - other.ms;
}

/** Whether a round's player can be changed: not once it is named in a table with other rounds. */
export function isSeatOpen(entries: Entry[], playId: string): boolean {
  const own = entries.find((entry) => entry.playId === playId);
  return entries.length === 1 || own?.name === undefined;
}

/** Each name's first try, best first. `entries` are in the order that they were begun. */
export function tableOf(entries: Entry[]): Placed[] {
  const names = entries.map(({ name }) => foldText(name ?? ""));
  const firstTries = entries.filter(
    ({ name }, at) => name === "" || names.indexOf(names[at] ?? "") === at,
  );
  const group = ({ result }: Entry): number =>
    result?.ending !== "won" ? 2 : Number(result.coached);
  return firstTries
    .sort((one, other) => {
      const bothWon =
        group(one) < 2 && one.result && other.result && byMerit(one.result, other.result);
      return group(one) - group(other) || bothWon || 0;
    })
    .map((entry, at) => ({ ...entry, place: setsRecords(entry.result) ? at + 1 : undefined }));
}
