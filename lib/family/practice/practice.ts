import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Help } from "@/lib/family/household/member";
import type { Judge } from "@/lib/judge/verdict";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { markScript } from "@/lib/play/marks/marking";
import { wasSurelyRight } from "@/lib/play/marks/outcome";
import { isSurelyRight } from "@/lib/play/marks/waiting";
import { applyToRound } from "@/lib/play/round/apply";
import { encountersIn } from "@/lib/play/round/encounters";
import type { Encounter } from "@/lib/play/round/encounters";
import { decideInRound, decideRuling } from "@/lib/play/round/moves";
import type { RoundMove } from "@/lib/play/round/moves";
import { startRound } from "@/lib/play/round/round";
import type { DealtQuestion, Round, RoundEvent, StoredRoundEvent } from "@/lib/play/round/round";
import { revealAll, viewRound } from "@/lib/play/round/view";
import type { Revealed, RoundView } from "@/lib/play/round/view";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";

export interface PracticeSetup {
  /** Null when nobody was named. */
  playerId: string | null;
  /** Null for the questions that the player had missed. */
  quizId: string | null;
  helps: Help[];
  quizzes: QuizSnapshot[];
  /** One for each quiz, since missed questions come from several. */
  markings: Marking[];
  questions: DealtQuestion[];
}

export interface PracticeState extends PracticeSetup {
  round: Round;
  /** The latest answer stays on screen until the player goes on. */
  isHolding: boolean;
  isStopped: boolean;
}

export type PracticeMove =
  { type: "round"; move: RoundMove } | { type: "goOn"; step: number } | { type: "finish" };

export type PracticeEvent =
  { type: "round"; event: StoredRoundEvent } | { type: "wentOn" } | { type: "stopped" };

export interface PracticeView {
  isFinished: boolean;
  round: RoundView;
  held?: Revealed;
  /** Whether each answer so far was right. */
  marks: boolean[];
  length: number;
}

export interface PracticeSummary {
  playerId: string | null;
  /** The quiz's name, or empty for the questions that the player had missed. */
  subject: string;
  score: number;
  asked: number;
}

function start(setup: PracticeSetup): PracticeState {
  const { questions, quizzes } = setup;
  // Any pass limit stops passed questions from being asked again, so one is set out of reach.
  const passLimit = questions.length;
  const round = startRound({ questions, seconds: null, passLimit, marking: "standard" }, quizzes);
  return {
    ...setup,
    round: applyToRound(round, { type: "started", at: 0 }),
    isHolding: false,
    isStopped: false,
  };
}

function isFinished({ round, isHolding, isStopped }: PracticeState): boolean {
  return isStopped || (round.clock.status === "over" && !isHolding);
}

function decideOnCard(
  state: PracticeState,
  move: RoundMove,
  now: number,
  judge: Judge,
): Result<RoundEvent[]> {
  if (move.type === "rule") {
    const isHeld = state.isHolding && move.question === state.round.steps.length - 1;
    return isHeld ? decideRuling(state.round, move.question, move.marks) : refuse(STALE);
  }
  const isReply = move.type === "answer" || move.type === "choose" || move.type === "pass";
  if (!isReply || state.isHolding) return refuse(STALE);
  const dealt = state.questions[move.question];
  const marking = dealt && state.markings[dealt.quiz];
  return marking ? decideInRound({ ...state.round, marking }, move, now, judge) : refuse(STALE);
}

function decide(
  state: PracticeState,
  move: PracticeMove,
  now: number,
  judge: Judge,
): Result<PracticeEvent[]> {
  if (isFinished(state)) return refuse(STALE);
  const step = state.round.steps.length;
  switch (move.type) {
    case "finish":
      return step > 0 ? ok([{ type: "stopped" }]) : refuse(STALE);
    case "goOn":
      return state.isHolding && move.step === step ? ok([{ type: "wentOn" }]) : refuse(STALE);
    case "round": {
      const decided = decideOnCard(state, move.move, now, judge);
      return decided.ok ? ok(decided.value.map((event) => ({ type: "round", event }))) : decided;
    }
  }
}

function apply(state: PracticeState, event: PracticeEvent): PracticeState {
  switch (event.type) {
    case "wentOn":
      return { ...state, isHolding: false };
    case "stopped":
      return { ...state, isHolding: false, isStopped: true };
    case "round": {
      const round = applyToRound(state.round, event.event);
      const latest = markScript(round).at(-1);
      const goesStraightOn = round.clock.status !== "over" && latest && wasSurelyRight(latest);
      return { ...state, round, isHolding: !goesStraightOn };
    }
  }
}

function view(state: PracticeState, now: number): PracticeView {
  const { round, isHolding } = state;
  return {
    isFinished: isFinished(state),
    round: viewRound(round, now),
    held: isHolding ? revealAll(round).at(-1) : undefined,
    marks: markScript(round).map(isSurelyRight),
    length: round.questions.length,
  };
}

export function encountersInPractice({ playerId, round }: PracticeState): Encounter[] {
  return playerId === null ? [] : encountersIn(round, playerId);
}

export function summaryOfPractice(state: PracticeState): PracticeSummary {
  const { playerId, quizId, quizzes, round } = state;
  const subject = quizId === null ? "" : (quizzes[0]?.name ?? "");
  // Questions are counted, not marks, since only full marks show that one is known.
  const score = markScript(round).filter(isSurelyRight).length;
  return { playerId, subject, score, asked: round.steps.length };
}

export function practiceRules(
  judge: Judge,
): Game<PracticeSetup, PracticeState, PracticeMove, PracticeEvent, PracticeView> {
  return {
    start,
    decide: (state, move, role, now) =>
      role === "screen" ? refuse("onlyWatching") : decide(state, move, now, judge),
    due: () => [],
    interrupted: () => [],
    apply,
    view: (state, _role, now) => view(state, now),
    // Practice is never `running`, so encounters are stored with each answer, on the right day.
    standing: (state) => (isFinished(state) ? "finished" : "waiting"),
  };
}
