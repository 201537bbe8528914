import { markScript } from "@/lib/play/marks/marking";
import { isResponse } from "@/lib/play/marks/outcome";
import { withRuling } from "@/lib/play/marks/ruling";
import type { Step } from "@/lib/play/marks/script";
import { currentEvent } from "./first-release";
import { isUnderWay, msLeft, questionsLeft } from "./round";
import type { EndReason, Round, StoredRoundEvent } from "./round";

type Unnamed<Kinds> = Kinds extends Step ? Omit<Kinds, "questionId"> : never;

/** Adds a step for the question that is on screen. */
function withStep(round: Round, step: Unnamed<Step>): Round {
  const questionId = round.questions[round.steps.length]?.id ?? "";
  return { ...round, steps: [...round.steps, { questionId, ...step }] };
}

function ended(round: Round, reason: EndReason, left = 0): Round {
  return { ...round, clock: { status: "over", reason, msLeft: left } };
}

function endedIfDone(round: Round, left: number): Round {
  const isDone = round.steps.length >= round.questions.length;
  return isDone ? ended(round, "questionLimit", left) : round;
}

/** After the buzzer, the question on screen is the last. */
function afterStep(round: Round, step: Unnamed<Step>, at: number): Round {
  const [after, left] = [withStep(round, step), msLeft(round, at)];
  return left <= 0 ? ended(after, "time") : endedIfDone(after, left);
}

function afterPass(round: Round, at: number): Round {
  const again = round.passLimit === null ? questionsLeft(round).slice(0, 1) : [];
  const after = withStep(
    { ...round, questions: [...round.questions, ...again] },
    { kind: "passed" },
  );
  return endedIfDone(after, msLeft(round, at));
}

/**
 * Settles the question that the clock cut short. A late response is kept if it is right or a person
 * has counted it. Any other may have been half typed, so its question is asked again.
 */
function withoutCutOff(round: Round, keepsLate: boolean): Round {
  const [steps, last, outcome] = [
    round.steps.slice(0, -1),
    round.steps.at(-1),
    markScript(round).at(-1),
  ];
  if (last?.kind !== "late" && last?.kind !== "unanswered") return round;
  if (
    last.kind === "late" &&
    (keepsLate || (outcome && isResponse(outcome) && outcome.grade.marks > 0))
  )
    return { ...round, steps: [...steps, { ...last, kind: "answered" }] };
  const { questionId } = last;
  const undone = {
    ...round,
    steps,
    rulings: withRuling(round.rulings, { covers: { questionId } }),
  };
  const isDropped = round.dropped.some(({ id }) => id === questionId);
  return isDropped ? withStep(undone, { kind: "dropped" }) : undone;
}

function withTime(before: Round, ms: number, keepsLate: boolean): Round {
  const round = { ...before, allowedMs: before.allowedMs + ms };
  const { clock } = round;
  switch (clock.status) {
    case "waiting":
      return round;
    case "running":
      return { ...round, clock: { ...clock, buzzerAt: clock.buzzerAt + ms } };
    case "paused":
      return { ...round, clock: { ...clock, msLeft: clock.msLeft + ms } };
    case "over": {
      if (ms <= 0) return before;
      if (clock.reason !== "time") return ended(round, clock.reason, clock.msLeft + ms);
      const waiting = { status: "paused", msLeft: ms, cause: "timeGiven" } as const;
      return endedIfDone({ ...withoutCutOff(round, keepsLate), clock: waiting }, ms);
    }
  }
}

/** Drops a question. One on screen uses up its step, so an answer in flight misses the next. */
function withoutQuestion(before: Round, questionId: string, at: number): Round {
  const question = before.questions.find(({ id }) => id === questionId);
  if (!question) return before;
  const round = { ...before, dropped: [...before.dropped, question] };
  const current = round.steps.length;
  if (isUnderWay(round) && round.questions[current]?.id === questionId)
    return afterStep(round, { kind: "dropped" }, at);
  const questions = round.questions.filter(({ id }, step) => step < current || id !== questionId);
  return { ...round, questions };
}

/** Restores a dropped question as the last. A player who had finished carries on. */
function withQuestionBack(before: Round, questionId: string): Round {
  const back = before.dropped.filter(({ id }) => id === questionId);
  const round = { ...before, dropped: before.dropped.filter(({ id }) => id !== questionId) };
  const latest = round.steps.findLast((step) => step.questionId === questionId);
  if (latest && latest.kind !== "passed" && latest.kind !== "dropped") return round;
  const { clock } = round;
  const after = { ...round, questions: [...round.questions, ...back] };
  if (clock.status !== "over" || clock.reason !== "questionLimit") return after;
  return { ...after, clock: { status: "paused", msLeft: clock.msLeft, cause: "questionBack" } };
}

export function applyToRound(round: Round, stored: StoredRoundEvent): Round {
  const event = currentEvent(round, stored);
  switch (event.type) {
    case "started":
    case "resumed": {
      const left = msLeft(round, event.at);
      const clock = { status: "running", buzzerAt: event.at + left } as const;
      return endedIfDone({ ...round, clock }, left);
    }
    case "paused":
      return {
        ...round,
        clock: { status: "paused", msLeft: msLeft(round, event.at), cause: event.cause },
      };
    case "responded": {
      const { type, at, ...response } = event;
      return afterStep(round, { kind: "answered", ...response }, at);
    }
    case "respondedLate": {
      const { type, ...response } = event;
      return withStep({ ...round, steps: round.steps.slice(0, -1) }, { kind: "late", ...response });
    }
    case "passed":
      return afterPass(round, event.at);
    case "takenBack":
      return { ...round, steps: round.steps.slice(0, -1) };
    case "timedOut":
      return ended(withStep(round, { kind: "unanswered" }), "time");
    case "ended":
      return ended(withStep(round, { kind: "unanswered" }), event.reason);
    case "timeAdded":
      return withTime(round, event.ms, event.keepsLate ?? false);
    case "questionDropped":
      return withoutQuestion(round, event.questionId, event.at);
    case "questionBack":
      return withQuestionBack(round, event.questionId);
    case "rulingsMade": {
      const rulings = event.rulings.reduce(withRuling, round.rulings);
      return { ...round, rulings, marking: event.marking ?? round.marking };
    }
  }
}
