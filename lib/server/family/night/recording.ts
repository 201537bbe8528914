import { eq } from "drizzle-orm";
import { NIGHT } from "@/lib/family/night/order";
import { recordIdOf } from "@/lib/family/night/summary";
import type { NightScore, NightSummary } from "@/lib/family/night/summary";
import { isSurelyRight } from "@/lib/play/marks/waiting";
import type { Encounter } from "@/lib/play/round/encounters";
import type { Database } from "@/lib/server/database";
import { recordPlayerScores } from "@/lib/server/family/history/player-scores";
import { recordEncounters } from "@/lib/server/family/household/encounters";
import { memberNamed, membersOf } from "@/lib/server/family/household/members";
import { findRoom } from "@/lib/server/school/room/rooms";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { players, plays, seats } from "@/lib/server/tables/play";
import { sceneOf } from "@/lib/server/together/scene";
import { nameKey } from "@/lib/school/join/names";
import type { Entrant, GameSeat } from "@/lib/together/entrants";
import { questionsInOrder } from "@/lib/together/game";
import type { GameQuestion } from "@/lib/together/game";
import type { GameScene } from "@/lib/together/scene";
import { scoresIn } from "@/lib/together/tally";
import { recordOf } from "./nights";
import type { NightRecord } from "./nights";

type PlayerOf = NightRecord["playerOf"];

function peopleIn(entrant: Entrant): Pick<GameSeat, "playerId" | "name">[] {
  return entrant.isTeam ? entrant.members : [entrant];
}

/** Matches seats to the household's players by name. New names are remembered, as in any game. */
function matchPlayers(
  db: Database,
  householdId: string,
  { game, roster, now }: GameScene,
  earlier: PlayerOf,
): PlayerOf {
  const own = db.select().from(players).where(eq(players.groupId, householdId)).all();
  const playerOf = Object.fromEntries(
    Object.entries(earlier).filter(([, playerId]) => own.some(({ id }) => id === playerId)),
  );
  const members = membersOf(db, householdId, now);
  const people = roster().entrants.flatMap(peopleIn);
  for (const { playerId: seatId, name } of people) {
    if (name === "" || seatId in playerOf) continue;
    // Among teams, a name that the host entered for paper is likely a team's.
    const isPerson = !(game.options.inTeams && game.onPaper.includes(seatId));
    const isWelcome = isPerson && people.length <= NIGHT.mostToRemember;
    const playerId =
      members.find((member) => nameKey(member.name) === nameKey(name))?.playerId ??
      (isWelcome ? memberNamed(db, householdId, name, now) : undefined);
    if (playerId && !Object.values(playerOf).includes(playerId)) playerOf[seatId] = playerId;
  }
  return playerOf;
}

function scoresOf(scene: GameScene, playerOf: PlayerOf): NightScore[] {
  const { game, rulings } = scene;
  const untimed = { ...game, options: { ...game.options, countsSpeed: false } };
  const merits = scoresIn(untimed, scene.sheets(), rulings);
  return scene.placings().map(({ entrant, points, place }) => ({
    playerId: playerOf[entrant.playerId] ?? entrant.playerId,
    memberIds: peopleIn(entrant).flatMap(({ playerId }) => playerOf[playerId] ?? []),
    total: points,
    merit: merits.get(entrant.playerId)?.points ?? 0,
    place,
  }));
}

/** A team's answer, or a guess at a number, says nothing of what one player knows. */
function encountersOf(scene: GameScene, question: GameQuestion, playerOf: PlayerOf): Encounter[] {
  return scene.outcomes(question).flatMap(({ entrant, outcome }) => {
    const isOwn = !entrant.isTeam && entrant.members.length > 0 && !question.isNearest;
    const tried = isSurelyRight(outcome) ? "right" : "missed";
    const went = isOwn && outcome.kind !== "blank" ? tried : "watched";
    return peopleIn(entrant).flatMap(({ playerId: seatId, name }): Encounter | [] => {
      const playerId = name && playerOf[seatId];
      return playerId ? { playerId, questionId: question.id, outcome: went } : [];
    });
  });
}

/**
 * Writes a finished quiz night into its household's history and league, in place of whatever was
 * written before. It passes over any other room. Call it in the transaction that changed the game.
 */
export function recordNight(db: Database, roomId: string, now: number): void {
  const householdId = roomWithId(db, roomId)?.householdId;
  const room = householdId ? findRoom(db, roomId, now) : undefined;
  const { game, closedAt } = room?.state ?? {};
  if (!householdId || !room || !game || closedAt === undefined) return;
  const [id, earlier] = [recordIdOf(roomId), recordOf(db, roomId)?.playerOf ?? {}];
  db.delete(plays).where(eq(plays.id, id)).run();
  const scene = sceneOf(db, { ...room, game }, now);
  const asked = questionsInOrder(game).filter(({ status }) => status === "revealed");
  if (asked.length === 0 || scene.roster().entrants.length === 0) return;

  const playerOf = matchPlayers(db, householdId, scene, earlier);
  const setup: NightRecord = { playerOf, questionIds: asked.map((question) => question.id) };
  const summary: NightSummary = {
    rounds: game.roundNames.filter((_, at) => asked.some(({ round }) => round === at)),
    scores: scoresOf(scene, playerOf),
  };
  const { createdAt } = room;
  db.insert(plays)
    .values({
      id,
      game: "together",
      groupId: householdId,
      setup,
      standing: "finished",
      summary,
      createdAt,
    })
    .run();
  for (const playerId of summary.scores.flatMap(({ memberIds }) => memberIds))
    db.insert(seats).values({ playId: id, playerId, occupation: "" }).run();
  recordPlayerScores(db, id);
  const met = asked.flatMap((question) => encountersOf(scene, question, playerOf));
  recordEncounters(db, id, met, closedAt);
}
