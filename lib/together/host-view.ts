import type { Distance } from "@/lib/judge/distance";
import { isResponse, uncountedLate } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { keyed, posed } from "@/lib/quiz/posed";
import { takesJoker } from "./entrants";
import type { GameSeat } from "./entrants";
import { lineOf, roundsOf, viewScreen } from "./face";
import { questionOf, questionsInOrder, stageOf, wasAsked } from "./game";
import type { GameQuestion, Together } from "./game";
import { groupsOf, isGiven } from "./groups";
import { canBeNearest } from "./nearest";
import { isAtEnd, placeAfter } from "./order";
import type { GameScene } from "./scene";
import { tiedIn } from "./placings";
import type { Checking, HostPlayer, HostView } from "./views";

/** How much of a question that is not yet revealed the leading device may know. */
export type Sight = "key" | "groups" | "nothing";

/** `isPublic` means that the host's screen is also the big screen. */
export function sightOf({ options }: Together, isPublic: boolean): Sight {
  return !options.hasHost ? "nothing" : isPublic ? "groups" : "key";
}

export function mayMark(game: Together, question: GameQuestion): boolean {
  return game.options.hasHost
    ? wasAsked(question) || question.status === "open"
    : question.status === "revealed";
}

export function checkingOf(
  scene: GameScene,
  question: GameQuestion,
  sight: Sight,
  distance: Distance,
): Checking | undefined {
  if (!mayMark(scene.game, question)) return undefined;
  const isRevealed = question.status === "revealed";
  const seesKey = isRevealed || sight === "key";
  // While answers can still be changed, a public screen must not offer any to copy.
  const seesAnswers = seesKey || question.status !== "open";
  const outcomes = seesAnswers ? scene.outcomes(question) : [];
  const { language } = question.quiz;
  return {
    questionId: question.id,
    question: posed(question, question.quiz, question.choices),
    key: seesKey ? keyed(question, language) : undefined,
    isRevealed,
    isNearest: question.isNearest,
    canBeNearest: seesAnswers && !question.choices && canBeNearest(question, language, distance),
    groups: groupsOf(question, outcomes).map((group) => ({
      ...group,
      marks: seesKey || group.isRuled ? group.marks : undefined,
      isCleared: seesKey ? group.isCleared : question.cleared.includes(group.wording),
      isHarmless: seesKey && group.isHarmless,
      names: sight === "groups" ? [] : group.names,
    })),
    blanks: outcomes
      .filter((each) => !isGiven(each))
      .map(({ entrant, outcome }) => ({
        playerId: entrant.playerId,
        marks: isResponse(outcome) && outcome.isRuled ? outcome.earned : undefined,
        late: uncountedLate(outcome)?.typed,
      })),
  };
}

type Surroundings = Pick<HostView, "projectorKey" | "isLocked" | "absent" | "waiting"> & {
  playerOf(seat: GameSeat): Omit<HostPlayer, "isHelped">;
};

export function viewHost(
  scene: GameScene,
  { playerOf, ...room }: Surroundings,
  sight: Sight,
  distance: Distance,
): HostView {
  const { game } = scene;
  const question = questionOf(game);
  const player = (seat: GameSeat): HostPlayer => ({
    ...playerOf(seat),
    isHelped: game.helped.includes(seat.playerId),
  });
  const answered = new Set(
    question &&
      scene
        .outcomes(question)
        .filter(isGiven)
        .map(({ entrant }) => entrant.playerId),
  );
  const isOver = stageOf(game).name === "podium";
  const isTied = !isOver && isAtEnd(game) && tiedIn(scene.placings()).length > 0;
  const entrants = scene.placings().map((placed) => {
    const { playerId, name, isShown, members } = placed.entrant;
    return {
      ...lineOf(placed),
      name,
      isShown,
      members: members.map(player),
      hasAnswered: answered.has(playerId),
      joker: game.jokers[playerId],
    };
  });
  return {
    ...room,
    screen: viewScreen(scene),
    entrants: entrants.sort((one, other) => one.number - other.number),
    teamless: scene.roster().teamless.map(player),
    rounds: roundsOf(game).map((round) => ({
      ...round,
      takesJoker: takesJoker(game, round.index, true),
    })),
    checking: question && checkingOf(scene, question, sight, distance),
    asked: questionsInOrder(game)
      .filter((one) => wasAsked(one) && mayMark(game, one))
      .map((one) => ({
        questionId: one.id,
        round: one.round,
        number: one.number,
        text: one.text,
        closeCount: scene.outcomes(one).filter(({ outcome }) => isWaiting(outcome)).length,
      })),
    next:
      isTied && game.spareTieBreaks.length > 0
        ? "tieBreak"
        : game.order[placeAfter(game, 1) ?? -1]?.name,
    mayGoBack: !isOver && placeAfter(game, -1) !== undefined,
    isTied,
  };
}
