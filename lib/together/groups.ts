import { collect } from "@/lib/common/collect";
import { RULES } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import { textsOf, wordingOf } from "@/lib/play/marks/script";
import { partsIn } from "@/lib/quiz/part";
import type { GameQuestion } from "./game";
import type { EntrantOutcome } from "./scene";
import type { AnswerGroup, SpreadLine } from "./views";

/** The most different answers that a reveal spells out. */
const MOST_SPELT_OUT = 6;

/** Whether it was given on a device in time, rather than marked from paper. */
export function isGiven({ outcome }: EntrantOutcome): boolean {
  return isResponse(outcome) && outcome.kind !== "late" && outcome.judged.rule !== RULES.blank;
}

/** The author's words and a plain number can offend nobody, so they need no host to clear them. */
function isHarmless(question: GameQuestion, response: MarkedResponse): boolean {
  const { answer, keywords, wrong, choices = [], dealt } = question;
  const ofParts = partsIn(question).flatMap((part) => [part.answer, ...(part.keywords ?? [])]);
  const authors = new Set(
    [answer, ...keywords, ...wrong, ...choices, ...(dealt.easyChoices ?? []), ...ofParts].map(
      wordingOf,
    ),
  );
  return textsOf(response).every(
    (text) =>
      !text ||
      authors.has(wordingOf(text)) ||
      (question.isNearest && /^-?[\d ,.]{1,12}$/.test(text)),
  );
}

export function groupsOf(question: GameQuestion, outcomes: EntrantOutcome[]): AnswerGroup[] {
  const given = outcomes
    .filter(isGiven)
    .flatMap(({ entrant, outcome }) => (isResponse(outcome) ? { entrant, outcome } : []));
  const groups = [...collect(given, ({ outcome }) => outcome.wording).values()].flatMap(
    (own): AnswerGroup | [] => {
      const first = own[0]?.outcome;
      if (!first) return [];
      return {
        wording: first.wording,
        typed: first.typed,
        count: own.length,
        marks: first.grade.marks,
        // It stays where it is once ruled on, so that no group moves under the host's finger.
        isClose: own.some(({ outcome }) => outcome.judged.close),
        isRuled: first.isRuled,
        isCleared: question.cleared.includes(first.wording) || isHarmless(question, first),
        isHarmless: isHarmless(question, first),
        isHidden: question.hidden?.includes(first.wording) ?? false,
        names: own.map(({ entrant }) => entrant.name),
      };
    },
  );
  return groups.sort(
    (one, other) => Number(other.isClose) - Number(one.isClose) || other.count - one.count,
  );
}

/** How the room answered, without names, and without any words that the host has not cleared. */
export function spreadOf(question: GameQuestion, outcomes: EntrantOutcome[]): SpreadLine[] {
  const outOf = question.dealt.marks ?? 1;
  const kindOf = ({
    marks = 0,
    isRuled,
  }: Pick<AnswerGroup, "marks" | "isRuled">): SpreadLine["kind"] => {
    if (marks > 0) return marks >= outOf ? "right" : "partly";
    // Only a person can mark an open answer, so until one has, it is not called wrong.
    return question.type === "open" && !isRuled ? "unmarked" : "wrong";
  };
  const groups = groupsOf(question, outcomes).sort(
    (one, other) => (other.marks ?? 0) - (one.marks ?? 0) || other.count - one.count,
  );
  const largest = groups
    .filter(({ isCleared }) => isCleared)
    .sort((one, other) => other.count - one.count || (other.marks ?? 0) - (one.marks ?? 0));
  const spelt = new Set(
    [...groups.filter(({ isCleared }) => isCleared).slice(0, 1), ...largest].slice(
      0,
      MOST_SPELT_OUT + 1,
    ),
  );
  const fromPaper = outcomes.flatMap((each) =>
    !isGiven(each) && isResponse(each.outcome) && each.outcome.isRuled
      ? { marks: each.outcome.earned, count: 1, isRuled: true }
      : [],
  );
  const others = collect([...groups.filter((group) => !spelt.has(group)), ...fromPaper], kindOf);
  return (["right", "partly", "unmarked", "wrong"] as const).flatMap((kind): SpreadLine[] => {
    const own = groups.filter((group) => spelt.has(group) && kindOf(group) === kind);
    const rest = (others.get(kind) ?? []).reduce((sum, { count }) => sum + count, 0);
    return [
      ...own.map(({ typed, count }) => ({ text: typed, count, kind })),
      ...(rest > 0 ? [{ count: rest, kind }] : []),
    ];
  });
}
