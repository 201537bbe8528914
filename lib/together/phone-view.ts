import { limitOf } from "@/lib/play/marks/responding";
import { textsOf } from "@/lib/play/marks/script";
import { posed } from "@/lib/quiz/posed";
import { takesJoker } from "./entrants";
import type { Entrant } from "./entrants";
import { shown } from "./face";
import { questionOf, stageOf } from "./game";
import type { GameQuestion, Together } from "./game";
import { TOGETHER } from "./plan";
import type { GameScene } from "./scene";
import { outcomeOn, pointsFor } from "./tally";
import type { HeldSheet } from "./tally";
import type { GameFace, PhoneView, StageView } from "./views";

export interface PhoneSeat {
  playerId: string;
  name: string;
  seatCode: string;
  usesCard: boolean;
  mayLead: boolean;
  entrant: Omit<Entrant, "number" | "isShown"> | undefined;
  sheet: HeldSheet | undefined;
}

/** The choices that one player gets. A guess at a number is typed by everybody. */
export function choicesFor(
  game: Together,
  question: GameQuestion,
  playerId: string,
): string[] | undefined {
  const isHelped = game.helped.includes(playerId) && !question.isNearest;
  return question.choices ?? (isHelped ? question.dealt.easyChoices : undefined);
}

/** A player picks a team until the game starts, or until they have one if they come late. */
export function mayPickTeam(game: Together, hasTeam: boolean): boolean {
  const { name } = stageOf(game);
  return (
    game.options.inTeams &&
    name !== "podium" &&
    (!hasTeam || (name === "lobby" && !game.areTeamsDealt))
  );
}

function answerOf(
  { game, now }: GameScene,
  question: GameQuestion,
  { playerId, entrant, sheet }: PhoneSeat,
): PhoneView["answer"] {
  const { response, late, stamp = 0 } = sheet?.entries[question.id] ?? {};
  const standing = response ?? late;
  return {
    question: posed(question, question.quiz, choicesFor(game, question, playerId)),
    given: standing ? textsOf(standing) : [],
    stamp,
    now,
    limit: limitOf(question),
    mayAnswer: !!entrant && (question.tied?.includes(entrant.playerId) ?? true),
    isLate: late !== undefined,
  };
}

/** A whole hall can tie for first place, and each phone would be sent them all. */
function briefly(stage: StageView): StageView {
  return "top" in stage ? { ...stage, top: stage.top.slice(0, TOGETHER.placesShown) } : stage;
}

/** `face` is the same for every phone, so it is worked out once for them all. */
export function viewPhone(scene: GameScene, face: GameFace, seat: PhoneSeat): PhoneView {
  const { game, rulings } = scene;
  const { name, seatCode, usesCard, mayLead, entrant, sheet } = seat;
  const [stage, question] = [stageOf(game), questionOf(game)];
  const joker = entrant && game.jokers[entrant.playerId];
  const view: PhoneView = {
    ...face,
    stage: briefly(face.stage),
    own: {
      playerId: seat.playerId,
      name,
      seatCode,
      usesCard,
      entrant: entrant && {
        playerId: entrant.playerId,
        name: entrant.name,
        isTeam: entrant.isTeam,
        memberCount: entrant.members.length,
      },
      teams: mayPickTeam(game, !!entrant)
        ? scene
            .roster()
            .entrants.filter(({ isTeam }) => isTeam)
            .map((team) => ({
              ...shown(team),
              name: team.isShown === false ? undefined : team.name,
            }))
        : undefined,
      joker,
      mayPlayJoker:
        !!entrant &&
        joker === undefined &&
        stage.name === "round" &&
        takesJoker(game, stage.round, false),
      mayLead,
    },
  };
  if (question && stage.name !== "reveal")
    return { ...view, answer: answerOf(scene, question, seat) };
  if (!entrant || stage.name === "lobby" || stage.name === "round") return view;
  const placings = scene.placings();
  const placed = placings.find((one) => one.entrant.playerId === entrant.playerId);
  const standing = placed && {
    points: placed.points,
    gained: placed.gained,
    place: placed.place,
    isLast: placed.place > 1 && placed.place === placings.at(-1)?.place,
  };
  const outcome = question && outcomeOn(sheet, question, rulings);
  const result = question &&
    outcome && { outcome, points: pointsFor(game, entrant.playerId, question, outcome, sheet) };
  return { ...view, standing, result };
}
