import type { QuizSnapshot } from "@/lib/quiz/quiz";
import { gameQuestion, msOpen, questionOf, stageOf, stagesOf } from "./game";
import type { GameQuestion, Stage, StageClock, Together, TogetherEvent } from "./game";

type EventOf<Type> = Extract<TogetherEvent, { type: Type }>;

function withQuestion(
  game: Together,
  id: string | undefined,
  change: Partial<GameQuestion>,
): Together {
  const question = id === undefined ? undefined : game.questions[id];
  if (!question) return game;
  return { ...game, questions: { ...game.questions, [question.id]: { ...question, ...change } } };
}

function onEntering(
  { name }: Stage,
  { status, revealedAt }: GameQuestion,
  at: number,
): Partial<GameQuestion> {
  if (name === "reveal") return { status: "revealed", revealedAt: revealedAt ?? at };
  if (name === "asking")
    return { status: "open", wasOpened: true, isReopened: status === "locked" };
  return status === "open" ? { status: "locked", lockedAt: at } : {};
}

function moved(before: Together, { to, at, ms }: EventOf<"moved">): Together {
  const left = questionOf(before);
  const clock: StageClock | undefined = ms
    ? { status: "running", endsAt: at + ms, totalMs: ms }
    : undefined;
  const isLock = left?.status === "open" && before.order[to]?.name === "checking" && to > before.at;
  const game = {
    ...withQuestion(before, left?.id, left ? { spentMs: msOpen(before, left, at) } : {}),
    lockedFrom: isLock ? before.step : undefined,
    at: to,
    step: before.step + 1,
    enteredAt: at,
    clock,
    pausedAt: undefined,
  };
  const entered = questionOf(game);
  // A question that is left while it is open keeps its answers, and waits to be asked again.
  const isLeftOpen = left?.status === "open" && left.id !== entered?.id;
  const rested = isLeftOpen ? withQuestion(game, left.id, { status: "waiting" }) : game;
  if (stageOf(game).name === "podium") return withAllRevealed(rested);
  return entered
    ? withQuestion(rested, entered.id, onEntering(stageOf(game), entered, at))
    : rested;
}

/** A game that ends early counts the questions whose answers are in. */
function withAllRevealed(game: Together): Together {
  const locked = Object.values(game.questions).filter(({ status }) => status === "locked");
  return locked.reduce((so, { id }) => withQuestion(so, id, { status: "revealed" }), game);
}

/**
 * The place of a new question's reveal among those that its round holds, in the order of asking.
 * Undefined if it comes after the round's scores.
 */
function heldRevealAt(game: Together, to: number): number | undefined {
  const earlier = new Set(game.order.slice(0, to).map((stage) => questionOf(game, stage)));
  const ahead = game.order.slice(to);
  const end = ahead.find((stage) => !("questionId" in stage) || questionOf(game, stage)?.tied);
  if (end?.name !== "scores") return undefined;
  const isLater = (stage: Stage): boolean =>
    stage === end || (stage.name === "reveal" && !earlier.has(questionOf(game, stage)));
  return to + ahead.findIndex(isLater);
}

function inserted(
  game: Together,
  { to, dealt, tied }: EventOf<"inserted">,
  quizzes: QuizSnapshot[],
): Together {
  const before = game.order.slice(0, to).findLast((stage) => "round" in stage);
  const round = before?.round ?? 0;
  const heldAt = game.options.holdsReveals && !tied ? heldRevealAt(game, to) : undefined;
  const needsNoScores = tied || heldAt !== undefined || game.order[to]?.name === "scores";
  const scores: Stage[] = needsNoScores ? [] : [{ name: "scores", round }];
  const order = game.order
    .toSpliced(heldAt ?? to, 0, ...stagesOf(dealt.id, round, ["reveal"]), ...scores)
    .toSpliced(to, 0, ...stagesOf(dealt.id, round, ["asking", "checking"]));
  const added = gameQuestion(dealt, quizzes, round).map((question) => [
    dealt.id,
    { ...question, tied },
  ]);
  return {
    ...game,
    questions: { ...game.questions, ...Object.fromEntries(added) },
    spareTieBreaks: game.spareTieBreaks.filter((id) => id !== dealt.id),
    order,
    step: game.step + 1,
    lockedFrom: undefined,
  };
}

function wordingsSet(game: Together, event: EventOf<"wordingsSet">): Together {
  const { questionId, wordings, areShown } = event;
  const { cleared = [], hidden = [] } = game.questions[questionId] ?? {};
  const changed = (list: string[], holdsThem: boolean): string[] => [
    ...list.filter((wording) => !wordings.includes(wording)),
    ...(holdsThem ? wordings : []),
  ];
  const change = { cleared: changed(cleared, areShown), hidden: changed(hidden, !areShown) };
  return withQuestion(game, questionId, change);
}

function paused(game: Together, at: number): Together {
  const { clock } = game;
  if (clock?.status !== "running") return { ...game, pausedAt: at };
  return {
    ...game,
    pausedAt: at,
    clock: { status: "paused", msLeft: Math.max(0, clock.endsAt - at), totalMs: clock.totalMs },
  };
}

function resumed(game: Together, at: number): Together {
  const { clock, pausedAt = at } = game;
  const going = { ...game, pausedAt: undefined, enteredAt: game.enteredAt + at - pausedAt };
  if (clock?.status !== "paused") return going;
  return {
    ...going,
    clock: { status: "running", endsAt: at + clock.msLeft, totalMs: clock.totalMs },
  };
}

function withTime(clock: StageClock | undefined, ms: number): StageClock | undefined {
  if (!clock || clock.status === "over") return clock;
  const totalMs = clock.totalMs + ms;
  return clock.status === "running"
    ? { ...clock, totalMs, endsAt: clock.endsAt + ms }
    : { ...clock, totalMs, msLeft: clock.msLeft + ms };
}

/** `quizzes` must already hold any question that the event makes up. */
export function applyToGame(
  game: Together,
  event: TogetherEvent,
  quizzes: QuizSnapshot[],
): Together {
  switch (event.type) {
    case "moved":
      return moved(game, event);
    case "ranOut":
      return { ...game, clock: { status: "over", totalMs: game.clock?.totalMs ?? 0 } };
    case "paused":
      return paused(game, event.at);
    case "resumed":
      return resumed(game, event.at);
    case "timeAdded":
      return { ...game, clock: withTime(game.clock, event.ms) };
    case "skipped":
      return withQuestion(game, event.questionId, { status: "skipped" });
    case "inserted":
      return inserted(game, event, quizzes);
    case "nearestSet":
      return withQuestion(game, event.questionId, { isNearest: event.isNearest });
    case "cleared":
      return withQuestion(game, event.questionId, { cleared: event.wordings });
    case "wordingsSet":
      return wordingsSet(game, event);
    case "namesSet": {
      const set = Object.fromEntries(event.playerIds.map((id) => [id, event.areShown]));
      return { ...game, shownNames: { ...game.shownNames, ...set } };
    }
    case "entered": {
      const { playerId, as, isByPlayer } = event;
      const list = as === "team" ? "teams" : "onPaper";
      const playersTeams = isByPlayer ? [...game.playersTeams, playerId] : game.playersTeams;
      return { ...game, [list]: [...game[list], playerId], playersTeams };
    }
    case "teamsSet":
      return {
        ...game,
        teamOf: { ...game.teamOf, ...event.teamOf },
        areTeamsDealt: event.areDealt ?? game.areTeamsDealt,
      };
    case "jokerSet":
      return { ...game, jokers: { ...game.jokers, [event.playerId]: event.round ?? undefined } };
    case "helpSet": {
      const others = game.helped.filter((id) => id !== event.playerId);
      return { ...game, helped: event.isHelped ? [...others, event.playerId] : others };
    }
  }
}
