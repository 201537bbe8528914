import type { NightQuestion, NightResults } from "@/lib/family/night/results";
import { isResponse } from "@/lib/play/marks/outcome";
import { keyed } from "@/lib/quiz/posed";
import type { Database } from "@/lib/server/database";
import { playableQuestionIds } from "@/lib/server/quiz/quizzes";
import { seatOn } from "@/lib/server/school/room/room-seats";
import { findGame } from "@/lib/server/together/current";
import { leadsFrom } from "@/lib/server/together/leaders";
import type { Leader } from "@/lib/server/together/leaders";
import { sceneOf } from "@/lib/server/together/scene";
import { shown } from "@/lib/together/face";
import { questionsInOrder } from "@/lib/together/game";
import type { GameQuestion } from "@/lib/together/game";
import { isOwnNight } from "./nights";

/**
 * Undefined until a quiz night ends. Those who took part read every question, and anybody else only
 * those that they could play today. Guests see only the names that the big screen may show.
 */
export function resultsOfNight(
  db: Database,
  roomId: string,
  { deviceId, authorId }: Leader,
  now: number,
): NightResults | undefined {
  const room = findGame(db, roomId, now);
  if (room?.ownerId !== null || room.state.closedAt === undefined) return undefined;
  const [scene, isAtHome] = [sceneOf(db, room, now), isOwnNight(db, room, deviceId)];
  const isHost = isAtHome || leadsFrom(db, room, deviceId);
  const asked = questionsInOrder(room.game).filter(({ status }) => status === "revealed");
  const playable = playableQuestionIds(db, asked, authorId);
  const tookPart = isHost || seatOn(db, roomId, deviceId) !== undefined;
  const open = asked.filter(({ id }) => tookPart || playable.has(id));
  const lineOf = (question: GameQuestion): NightQuestion => ({
    id: question.id,
    number: question.number,
    isTieBreak: question.tied !== undefined,
    key: keyed(question, question.quiz.language),
    rightCount: scene
      .outcomes(question)
      .filter(({ outcome }) => isResponse(outcome) && outcome.earned > 0).length,
  });
  return {
    name: room.name,
    playedAt: room.createdAt,
    places: scene.placings().map(({ entrant, place, points }) => ({
      ...shown(isHost ? { ...entrant, isShown: true } : entrant),
      place,
      points,
      members: isHost && entrant.isTeam ? entrant.members.flatMap(({ name }) => name || []) : [],
    })),
    rounds: room.game.roundNames.flatMap((name, at) => {
      const questions = open.filter(({ round }) => round === at).map(lineOf);
      return questions.length > 0 ? { name, questions } : [];
    }),
    isWhole: open.length === asked.length,
    isAtHome,
  };
}
