import { isAccepted } from "@/lib/judge/judgements";
import type { SortedAnswer, Sorting, SortingRequest } from "@/lib/judge/learning/sorting";
import type { Asked, Judgement } from "@/lib/judge/verdict";

/** One pupil's answer, with the judge's verdict and a person's. */
export interface Script {
  typed: string;
  judgement: Judgement;
  isRight: boolean;
}

/** What it took to mark a class. */
export interface Tally {
  presses: number;
  /** The judge's mistakes, which are the fewest presses if each is put right alone. */
  mistakes: number;
  /** The answers that were shown in a group or a proposal, and those that did not belong there. */
  grouped: number;
  strays: number;
  proposed: number;
  misproposed: number;
}

interface Answer extends SortedAnswer {
  deserved: string;
  isClose: boolean;
}

const RIGHT_ENOUGH = 0.98;
const labelOf = (isRight: boolean): string => (isRight ? "1" : "0");
const isMistaken = ({ ruled, judged, deserved }: Answer): boolean => (ruled ?? judged) !== deserved;

/** The first thing that the desk shows: a group, or all the groups that have the same proposal. */
function firstBatch({ groups }: Sorting): { members: number[]; label?: string } {
  const label = groups[0]?.proposal?.label;
  const shown = label ? groups.filter((it) => it.proposal?.label === label) : groups.slice(0, 1);
  return { members: shown.flatMap(({ members }) => members), label };
}

/**
 * A teacher who never errs takes the waiting answers in the desk's order, and then looks over the
 * sure ones. Each ruling, each accepted proposal and each splitting off is a press.
 */
export function markClass(
  asked: Asked,
  scripts: Script[],
  sort: (request: SortingRequest) => Sorting,
): Tally {
  const answers = scripts.map(({ typed, judgement, isRight }): Answer => ({
    typed,
    count: 1,
    judged: labelOf(isAccepted(judgement)),
    deserved: labelOf(isRight),
    isClose: judgement.close,
  }));
  const mistakes = answers.filter(isMistaken).length;
  const tally = { presses: 0, mistakes, grouped: 0, strays: 0, proposed: 0, misproposed: 0 };
  const isDone = (): boolean =>
    answers.filter((it) => !isMistaken(it)).length >= RIGHT_ENOUGH * answers.length;
  const sent = answers.filter(({ isClose }) => isClose);

  while (!isDone() && sent.some(({ ruled }) => ruled === undefined)) {
    const labels = { fullLabel: labelOf(true), emptyLabel: labelOf(false) };
    const batch = firstBatch(sort({ asked, marking: "standard", answers: sent, ...labels }));
    const members = batch.members.flatMap((at) => sent[at] ?? []);
    const rights = members.filter(({ deserved }) => deserved === labelOf(true));
    const label = labelOf(2 * rights.length >= members.length);
    const strays = members.filter(({ deserved }) => deserved !== label);
    for (const member of members) {
      if (strays.includes(member)) member.isApart = true;
      else member.ruled = label;
    }
    tally.presses += 1 + strays.length;
    if (batch.label) {
      tally.proposed += members.length;
      tally.misproposed += members.filter(({ deserved }) => deserved !== batch.label).length;
    } else if (members.length > 1) {
      tally.grouped += members.length;
      tally.strays += strays.length;
    }
  }
  for (const answer of answers.filter(isMistaken)) {
    if (isDone()) break;
    answer.ruled = answer.deserved;
    tally.presses += 1;
  }
  return tally;
}
