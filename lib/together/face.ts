import { keyed, posed } from "@/lib/quiz/posed";
import type { Entrant } from "./entrants";
import { questionOf, stageOf } from "./game";
import type { GameQuestion, Together } from "./game";
import { isGiven, spreadOf } from "./groups";
import { isAtEnd, placeAfter } from "./order";
import { TOGETHER } from "./plan";
import type { GameScene } from "./scene";
import type { Placed } from "./placings";
import type {
  GameFace,
  QuestionFace,
  RoundFace,
  ScoreLine,
  ScreenView,
  ShownEntrant,
  StageView,
} from "./views";

export function shown({ playerId, number, isTeam, name, isShown }: Entrant): ShownEntrant {
  return { playerId, number, isTeam, name: isShown && name ? name : undefined };
}

export function roundsOf({ order, roundNames, questions }: Together): RoundFace[] {
  const indexes = order.flatMap((stage) => (stage.name === "round" ? stage.round : []));
  const numbered = Object.values(questions).filter(({ number }) => number);
  return indexes.map((index, at) => ({
    index,
    number: at + 1,
    count: indexes.length,
    name: roundNames[index] ?? "",
    questionCount: numbered.filter(({ round }) => round === index).length,
  }));
}

function roundOf(game: Together, index: number): RoundFace {
  return (
    roundsOf(game).find((round) => round.index === index) ?? {
      index,
      number: 1,
      count: 1,
      name: "",
      questionCount: 0,
    }
  );
}

export function lineOf({ entrant, points, gained, place, placeBefore }: Placed): ScoreLine {
  return { ...shown(entrant), points, gained, place, placeBefore };
}

/**
 * The first few who have scored, and all who share one of the first `wholePlaces`. Last place is
 * left off, unless it is also the first.
 */
function topOf(placings: Placed[], wholePlaces = 1): ScoreLine[] {
  const last = placings.at(-1)?.place;
  const isListed = ({ place, points }: Placed): boolean =>
    points > 0 && (place === 1 || place !== last);
  return placings
    .filter(isListed)
    .filter(({ place }, at) => at < TOGETHER.placesShown || place <= wholePlaces)
    .map(lineOf);
}

function questionFace({ game, roster }: GameScene, question: GameQuestion): QuestionFace {
  const { id: questionId, number, isNearest, tied } = question;
  return {
    questionId,
    round: roundOf(game, question.round),
    number,
    question: posed(question, question.quiz, question.choices),
    isNearest,
    tied:
      tied &&
      roster()
        .entrants.filter(({ playerId }) => tied.includes(playerId))
        .map(shown),
  };
}

function stageView(scene: GameScene): StageView {
  const { game } = scene;
  const [stage, question] = [stageOf(game), questionOf(game)];
  if (question && stage.name === "reveal") {
    const spread = spreadOf(question, scene.outcomes(question));
    return {
      name: "reveal",
      ...questionFace(scene, question),
      key: keyed(question, question.quiz.language),
      spread,
    };
  }
  if (question && (stage.name === "asking" || stage.name === "checking"))
    return { name: stage.name, ...questionFace(scene, question) };
  if (stage.name === "round") {
    const jokers = scene
      .roster()
      .entrants.filter(({ playerId }) => game.jokers[playerId] === stage.round);
    return { name: "round", round: roundOf(game, stage.round), jokers: jokers.map(shown) };
  }
  if (stage.name === "scores") {
    const isFinal = isAtEnd(game);
    const isRoundOver = isFinal || game.order[placeAfter(game, 1) ?? 0]?.name === "round";
    return {
      name: "scores",
      round: roundOf(game, stage.round),
      top: topOf(scene.placings()),
      isRoundOver,
      isFinal,
    };
  }
  if (stage.name !== "podium") return { name: "lobby" };
  const [first, second] = scene.placings();
  return {
    name: "podium",
    top: topOf(scene.placings(), TOGETHER.podiumPlaces),
    wasTieBroken: first?.points === second?.points && second?.place === 2,
  };
}

/** What the big screen and every phone may know. */
export function faceOfGame(scene: GameScene): GameFace {
  const { name, code, isFamily, game, now } = scene;
  const { options, step, clock, pausedAt, enteredAt } = game;
  const msLeft =
    clock?.status === "running"
      ? Math.max(0, clock.endsAt - now)
      : clock?.status === "paused"
        ? clock.msLeft
        : 0;
  return {
    name,
    code,
    isFamily,
    options,
    step,
    stage: stageView(scene),
    msInStage: Math.max(0, (pausedAt ?? now) - enteredAt),
    isPaused: pausedAt !== undefined,
    clock: clock && { msLeft, totalMs: clock.totalMs },
  };
}

export function viewScreen(scene: GameScene): ScreenView {
  const [{ entrants, teamless }, question] = [scene.roster(), questionOf(scene.game)];
  const answering = question
    ? scene.outcomes(question).filter(({ entrant }) => entrant.members.length > 0)
    : [];
  return {
    ...faceOfGame(scene),
    entrants: entrants.map((entrant) => ({
      ...shown(entrant),
      memberCount: entrant.members.length,
    })),
    teamlessCount: teamless.length,
    answered: answering.filter(isGiven).length,
    answering: answering.length,
  };
}
