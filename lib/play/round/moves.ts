import { STALE } from "@/lib/play/game";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Judge } from "@/lib/judge/verdict";
import { LIMITS } from "@/lib/quiz/limits";
import type { Marking } from "@/lib/quiz/quiz";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import {
  answerOf,
  earnsPoint,
  GRACE_MS,
  isTicking,
  isUnderWay,
  msLeft,
  passesOf,
  SPOKEN_RULE,
} from "./round";
import type { Answer, AskedQuestion, Round, RoundEvent } from "./round";

/** `question` is the step that a move answers, counted from 0. */
export type RoundMove =
  | { type: "start" }
  | { type: "answer"; question: number; typed: string }
  | { type: "choose"; question: number; choice: number }
  /** A question master's verdict on what was said, and the undoing of their latest press. */
  | { type: "hear"; question: number; isRight: boolean }
  | { type: "takeBack"; question: number }
  | { type: "pass"; question: number }
  | { type: "pause"; away?: boolean }
  | { type: "resume" }
  /** Says how it should stand, so that it can arrive twice. The opposite ruling undoes it. */
  | { type: "rule"; question: number; counts: boolean };

export type RoundRefusal = "noPassesLeft" | "emptyAnswer" | "answerTooLong" | "notOffered";

type Reply = Extract<RoundMove, { type: "answer" | "choose" | "hear" }>;
type Decision = Result<RoundEvent[], RoundRefusal | typeof STALE>;

/** An answer counts while paused too: it was on its way when the tab or the server went. */
function isOnScreen(round: Round, question: number): boolean {
  return isUnderWay(round) && question === round.outcomes.length;
}

function wasLeftUnanswered({ outcomes }: Round, question: number): boolean {
  const outcome = outcomes[question];
  return outcome?.kind === "unanswered" && !outcome.late;
}

function markChoice(question: AskedQuestion, choice: number): Result<Answer, RoundRefusal> {
  const typed = question.choices?.[choice];
  if (typed === undefined) return refuse("notOffered");
  const verdict = typed === question.answer ? "correct" : "wrong";
  return ok({ typed, verdict, close: false, rule: "choice" });
}

function markTyped(
  round: Round,
  question: AskedQuestion,
  text: string,
  judge: Judge,
): Result<Answer, RoundRefusal> {
  const typed = tidyLine(text);
  if (question.choices) return refuse("notOffered");
  if (typed === "") return refuse("emptyAnswer");
  if (isLongerThan(typed, LIMITS.answer)) return refuse("answerTooLong", { limit: LIMITS.answer });
  const { answer, keywords, wrong, quiz } = question;
  const otherAnswers = quiz.questions
    .filter(({ id }) => id !== question.id)
    .map((other) => other.answer);
  const asked = { question: question.text, answer, keywords, wrong, otherAnswers };
  return ok({ typed, ...judge({ ...asked, language: quiz.language }, typed, round.marking) });
}

function mark(
  round: Round,
  question: AskedQuestion,
  move: Reply,
  judge: Judge,
): Result<Answer, RoundRefusal> {
  if (Boolean(round.isSpoken) !== (move.type === "hear")) return refuse("notOffered");
  if (move.type === "choose") return markChoice(question, move.choice);
  if (move.type === "answer") return markTyped(round, question, move.typed, judge);
  const verdict = move.isRight ? "correct" : "wrong";
  return ok({ typed: "", verdict, close: false, rule: SPOKEN_RULE });
}

function decideReply(round: Round, move: Reply, now: number, judge: Judge): Decision {
  const question = round.questions[move.question];
  const late = wasLeftUnanswered(round, move.question);
  if (!question || !(late || isOnScreen(round, move.question))) return refuse(STALE);
  const answer = mark(round, question, move, judge);
  if (!answer.ok) return answer;
  return ok([
    late
      ? { type: "answeredLate", ...answer.value }
      : { type: "answered", at: now, ...answer.value },
  ]);
}

function decidePass(round: Round, question: number, now: number): Decision {
  if (!isOnScreen(round, question)) return refuse(STALE);
  if (msLeft(round, now) <= 0) return ok([{ type: "timedOut" }]);
  const limit = round.passLimit ?? Infinity;
  if (passesOf(round) >= limit) return refuse("noPassesLeft", { limit });
  return ok([{ type: "passed", at: now }]);
}

function decideRuling({ clock, outcomes }: Round, question: number, counts: boolean): Decision {
  const outcome = outcomes[question];
  if (clock.status !== "over" || !outcome || !answerOf(outcome)) return refuse(STALE);
  return earnsPoint(outcome) === counts ? refuse(STALE) : ok([{ type: "ruled", question, counts }]);
}

export function decideInRound(round: Round, move: RoundMove, now: number, judge: Judge): Decision {
  const { status } = round.clock;
  switch (move.type) {
    case "start":
      return status === "waiting" ? ok([{ type: "started", at: now }]) : refuse(STALE);
    case "pause":
      if (status !== "running") return refuse(STALE);
      return ok([{ type: "paused", at: now, cause: move.away ? "away" : "asked" }]);
    case "resume":
      return status === "paused" ? ok([{ type: "resumed", at: now }]) : refuse(STALE);
    case "pass":
      return decidePass(round, move.question, now);
    case "rule":
      return decideRuling(round, move.question, move.counts);
    case "takeBack":
      if (!round.isSpoken) return refuse("notOffered");
      return isOnScreen(round, move.question + 1) ? ok([{ type: "takenBack" }]) : refuse(STALE);
    case "answer":
    case "choose":
    case "hear":
      return decideReply(round, move, now, judge);
  }
}

/** Marks every typed answer so far again, and those to come, by another marking. */
export function remarkRound(round: Round, marking: Marking, judge: Judge): RoundEvent[] {
  if (marking === round.marking) return [];
  const answers = round.outcomes.flatMap((outcome, question) => {
    const [asked, given] = [round.questions[question], answerOf(outcome)];
    const marked = asked && given && markTyped({ ...round, marking }, asked, given.typed, judge);
    if (!marked?.ok) return [];
    const { verdict, close, rule } = marked.value;
    return { question, verdict, close, rule };
  });
  return [{ type: "remarked", marking, answers }];
}

export function dueInRound(round: Round, now: number): RoundEvent[] {
  const graceIsOver = round.clock.status === "running" && msLeft(round, now) <= -GRACE_MS;
  return graceIsOver ? [{ type: "timedOut" }] : [];
}

export function interruptRound(round: Round, lastBeat: number): RoundEvent[] {
  if (!isTicking(round)) return [];
  const due = dueInRound(round, lastBeat);
  return due.length > 0 ? due : [{ type: "paused", at: lastBeat, cause: "interruption" }];
}
