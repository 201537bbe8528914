import { questionsIn } from "@/lib/play/round/round";
import type { AskedQuestion } from "@/lib/play/round/round";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { LedQuestion, TogetherOptions, TogetherTask } from "./plan";

/** A place in a game's running order. Rounds and questions are named by index and id. */
export type Stage =
  | { name: "lobby" | "podium" }
  | { name: "round" | "scores"; round: number }
  | { name: "asking" | "checking" | "reveal"; round: number; questionId: string };

export type QuestionStage = Extract<Stage, { questionId: string }>;

export interface GameQuestion extends AskedQuestion {
  dealt: LedQuestion;
  round: number;
  /** Its number in its round. One that was made up, and a tie-break, have none. */
  number?: number;
  /** A question stays `locked` until its reveal, and can be opened again until then. */
  status: "waiting" | "open" | "locked" | "revealed" | "skipped";
  isNearest: boolean;
  /** The host has opened it again, so it waits for them even if all have answered. */
  isReopened?: boolean;
  /** It has been on the screens, even if the host then went back from it. */
  wasOpened?: boolean;
  /** How long it had been open when it was last locked or left. */
  spentMs: number;
  lockedAt?: number;
  revealedAt?: number;
  /** For a tie-break: the entrants who may answer. It earns no points. */
  tied?: string[];
  /** The wordings that the host has seen and not hidden, which the big screen may show. */
  cleared: string[];
  /** The wordings that the host has hidden, which no later clearing shows. */
  hidden?: string[];
}

export type StageClock = { totalMs: number } & (
  { status: "running"; endsAt: number } | { status: "paused"; msLeft: number } | { status: "over" }
);

/** The state of a game led from the front. It is part of its room's, and answers are in sheets. */
export interface Together {
  options: TogetherOptions;
  roundNames: string[];
  questions: Readonly<Record<string, GameQuestion>>;
  /** The ids of the tie-breaks that have not been asked. */
  spareTieBreaks: string[];
  order: Stage[];
  /** Where in the order the game stands. */
  at: number;
  /** Counts the changes of stage. A host's move names it, so that a repeat moves nothing. */
  step: number;
  /** The step at which the question was still open, if the latest change was to lock it. */
  lockedFrom?: number;
  /** When the stage began, less the time that it has been paused. */
  enteredAt: number;
  clock?: StageClock;
  pausedAt?: number;
  /** The seats that are teams, and those that answer on paper or aloud. */
  teams: string[];
  onPaper: string[];
  /** The teams that players have named. Such a team goes when its last player picks another. */
  playersTeams: string[];
  /** The team of each player who has one. A player who plays alone is their own. */
  teamOf: Readonly<Record<string, string | undefined>>;
  /** The host has dealt the teams, so players do not choose. */
  areTeamsDealt: boolean;
  /** The round of each entrant's joker. */
  jokers: Readonly<Record<string, number | undefined>>;
  /** The players who get choices while the others type. */
  helped: string[];
  /** Whether each name may stand on the big screen. One that is not listed has yet to be seen. */
  shownNames: Readonly<Record<string, boolean | undefined>>;
}

export type TogetherEvent =
  /** `ms` is the new stage's time, if it has a clock. */
  | { type: "moved"; to: number; at: number; ms?: number }
  | { type: "ranOut" }
  | { type: "paused" | "resumed"; at: number }
  | { type: "timeAdded"; ms: number }
  | { type: "skipped"; questionId: string }
  /** Puts a question into the running order at `to`. A made-up one comes with its words. */
  | { type: "inserted"; to: number; dealt: LedQuestion; question?: Question; tied?: string[] }
  | { type: "nearestSet"; questionId: string; isNearest: boolean }
  | { type: "cleared"; questionId: string; wordings: string[] }
  | { type: "wordingsSet"; questionId: string; wordings: string[]; areShown: boolean }
  | { type: "namesSet"; playerIds: string[]; areShown: boolean }
  | { type: "entered"; playerId: string; as: "team" | "paper"; isByPlayer?: boolean }
  | { type: "teamsSet"; teamOf: Record<string, string>; areDealt?: boolean }
  | { type: "jokerSet"; playerId: string; round: number | null }
  | { type: "helpSet"; playerId: string; isHelped: boolean };

export function gameQuestion(
  dealt: LedQuestion,
  quizzes: QuizSnapshot[],
  round: number,
): GameQuestion[] {
  const isNearest = dealt.isNearest ?? false;
  return questionsIn([dealt], quizzes).map((asked) => ({
    ...asked,
    dealt,
    round,
    isNearest,
    status: "waiting",
    spentMs: 0,
    cleared: [],
  }));
}

export function stagesOf(
  questionId: string,
  round: number,
  names: QuestionStage["name"][],
): Stage[] {
  return names.map((name) => ({ name, round, questionId }));
}

function roundOrder(round: number, ids: string[], holdsReveals: boolean): Stage[] {
  if (ids.length === 0) return [];
  const scores: Stage = { name: "scores", round };
  const each = (...names: QuestionStage["name"][]): Stage[][] =>
    ids.map((id) => stagesOf(id, round, names));
  const stages = holdsReveals
    ? [...each("asking", "checking").flat(), ...each("reveal").flat(), scores]
    : each("asking", "checking", "reveal").flatMap((own) => [...own, scores]);
  return [{ name: "round", round }, ...stages];
}

export function startTogether(task: TogetherTask, quizzes: QuizSnapshot[]): Together {
  const rounds = quizzes.map((_, round) => task.questions.filter(({ quiz }) => quiz === round));
  const numbered = rounds.flatMap((dealt, round) =>
    dealt.flatMap((one, at) =>
      gameQuestion(one, quizzes, round).map((question) => ({ ...question, number: at + 1 })),
    ),
  );
  const spares = task.tieBreaks.flatMap((dealt) => gameQuestion(dealt, quizzes, dealt.quiz));
  const stages = rounds.flatMap((dealt, round) =>
    roundOrder(
      round,
      dealt.map(({ id }) => id),
      task.options.holdsReveals,
    ),
  );
  return {
    options: task.options,
    roundNames: quizzes.map(({ name }) => name),
    questions: Object.fromEntries(
      [...numbered, ...spares].map((question) => [question.id, question]),
    ),
    spareTieBreaks: spares.map(({ id }) => id),
    order: [{ name: "lobby" }, ...stages, { name: "podium" }],
    at: 0,
    step: 0,
    enteredAt: 0,
    teams: [],
    onPaper: [],
    playersTeams: [],
    teamOf: {},
    areTeamsDealt: false,
    jokers: {},
    helped: [],
    shownNames: {},
  };
}

export function stageOf({ order, at }: Together): Stage {
  return order[at] ?? { name: "podium" };
}

export function questionOf(game: Together, stage = stageOf(game)): GameQuestion | undefined {
  return "questionId" in stage ? game.questions[stage.questionId] : undefined;
}

/** The questions of the running order, in the order in which they are asked. */
export function questionsInOrder(game: Together): GameQuestion[] {
  return game.order.flatMap((stage) => (stage.name === "asking" && questionOf(game, stage)) || []);
}

/** How long a question has been open in all, so that asking it again makes no answer quicker. */
export function msOpen(game: Together, { status, spentMs }: GameQuestion, now: number): number {
  return spentMs + (status === "open" ? Math.max(0, (game.pausedAt ?? now) - game.enteredAt) : 0);
}

/** Whether its answers are in, so that it counts. */
export function wasAsked({ status }: GameQuestion): boolean {
  return status === "locked" || status === "revealed";
}
