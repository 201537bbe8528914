import { msLeft, wasRightInTime } from "./round";
import type { Answer, EndReason, Outcome, Round, RoundEvent } from "./round";

function ended(round: Round, outcome: Outcome, reason: EndReason): Round {
  return { ...round, outcomes: [...round.outcomes, outcome], clock: { status: "over", reason } };
}

function afterOutcome(round: Round, outcome: Outcome): Round {
  if (round.outcomes.length + 1 >= round.questions.length) {
    return ended(round, outcome, "questionLimit");
  }
  return { ...round, outcomes: [...round.outcomes, outcome] };
}

function afterPass(round: Round): Round {
  const passed = round.questions.slice(round.outcomes.length, round.outcomes.length + 1);
  const questions = round.passLimit === null ? [...round.questions, ...passed] : round.questions;
  return afterOutcome({ ...round, questions }, { kind: "passed" });
}

function answerIn({ typed, verdict, close, rule }: Answer): Answer {
  return { typed, verdict, close, rule };
}

/**
 * A round that ran out of time waits for its player. A right answer that came late now counts, and
 * a wrong one is asked again, since it may have been cut off half typed.
 */
function reopened(round: Round, ms: number): Round {
  const outcomes = round.outcomes.flatMap((outcome): Outcome | [] => {
    if (outcome.kind !== "unanswered") return outcome;
    return outcome.late && outcome.late.verdict !== "wrong"
      ? { kind: "answered", ...outcome.late }
      : [];
  });
  if (outcomes.length === round.questions.length) {
    return { ...round, outcomes, clock: { status: "over", reason: "questionLimit" } };
  }
  return { ...round, outcomes, clock: { status: "paused", msLeft: ms, cause: "timeGiven" } };
}

function withTime(before: Round, ms: number): Round {
  const round = { ...before, allowedMs: before.allowedMs + ms };
  const { clock } = round;
  switch (clock.status) {
    case "waiting":
      return round;
    case "running":
      return { ...round, clock: { ...clock, buzzerAt: clock.buzzerAt + ms } };
    case "paused":
      return { ...round, clock: { ...clock, msLeft: clock.msLeft + ms } };
    case "over":
      return clock.reason === "time" && ms > 0 ? reopened(round, ms) : before;
  }
}

function remarked(round: Round, event: Extract<RoundEvent, { type: "remarked" }>): Round {
  const outcomes = round.outcomes.map((outcome, question): Outcome => {
    const judgement = event.answers.find((answer) => answer.question === question);
    if (!judgement || outcome.kind === "passed") return outcome;
    if (outcome.kind === "answered")
      return { ...outcome, ...answerIn({ ...outcome, ...judgement }) };
    return { ...outcome, late: outcome.late && answerIn({ ...outcome.late, ...judgement }) };
  });
  return { ...round, marking: event.marking, outcomes };
}

export function applyToRound(round: Round, event: RoundEvent): Round {
  switch (event.type) {
    case "started":
    case "resumed":
      return {
        ...round,
        clock: { status: "running", buzzerAt: event.at + msLeft(round, event.at) },
      };
    case "paused":
      return {
        ...round,
        clock: { status: "paused", msLeft: msLeft(round, event.at), cause: event.cause },
      };
    case "answered": {
      const outcome: Outcome = { kind: "answered", ...answerIn(event) };
      const timeIsUp = msLeft(round, event.at) <= 0;
      return timeIsUp ? ended(round, outcome, "time") : afterOutcome(round, outcome);
    }
    case "passed":
      return afterPass(round);
    case "takenBack":
      return { ...round, outcomes: round.outcomes.slice(0, -1) };
    case "timedOut":
      return ended(round, { kind: "unanswered" }, "time");
    case "ended":
      return ended(round, { kind: "unanswered" }, event.reason);
    case "answeredLate":
      return {
        ...round,
        outcomes: round.outcomes.with(-1, { kind: "unanswered", late: answerIn(event) }),
      };
    case "ruled":
      return {
        ...round,
        outcomes: round.outcomes.map((outcome, question) =>
          question === event.question
            ? { ...outcome, overturned: event.counts !== wasRightInTime(outcome) }
            : outcome,
        ),
      };
    case "timeAdded":
      return withTime(round, event.ms);
    case "remarked":
      return remarked(round, event);
  }
}
