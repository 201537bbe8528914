import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { HOUSEHOLD_GAMES } from "@/lib/family/history/past-game";
import type { PastGame } from "@/lib/family/history/past-game";
import { summaryOf } from "@/lib/family/history/schema";
import { roomIdOf } from "@/lib/family/night/summary";
import type { Seats } from "@/lib/play/seat";
import type { Database } from "@/lib/server/database";
import { seatsOf } from "@/lib/server/play/players";
import { prepared } from "@/lib/server/prepared";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import { playerScores } from "@/lib/server/tables/history";
import { devices, plays } from "@/lib/server/tables/play";

export const GAMES_A_PAGE = 20;

export interface HistoryPage {
  games: PastGame[];
  /** What to give as `before` for the next page, if there is one. */
  next: string | undefined;
}

const selectFinished = prepared((db) =>
  db
    .select({ game: plays.game, setup: plays.setup, summary: plays.summary, at: plays.createdAt })
    .from(plays)
    .innerJoin(devices, eq(devices.householdId, plays.groupId))
    .where(
      and(
        eq(plays.id, sql.placeholder("playId")),
        eq(devices.id, sql.placeholder("deviceId")),
        eq(plays.standing, "finished"),
      ),
    )
    .prepare(),
);

/** A quiz night's teams and guests are named only in its room. */
function seatsAtNight(db: Database, playId: string): Seats {
  return Object.fromEntries(
    seatsIn(db, roomIdOf(playId)).map(({ playerId, name }) => [
      playerId,
      { name, occupation: "", portrait: null },
    ]),
  );
}

/** A finished game, if it is one of this device's household. */
export function pastGame(
  db: Database,
  deviceId: string | undefined,
  playId: string,
): PastGame | undefined {
  const play = selectFinished(db).get({ playId, deviceId: deviceId ?? "" });
  const summary = play && summaryOf(play);
  if (!summary) return undefined;
  const guests = summary.game === "together" ? seatsAtNight(db, playId) : {};
  return { playId, playedAt: play.at, summary, seats: { ...guests, ...seatsOf(db, playId) } };
}

/** Leaves out a MasterMind round that was left for another, and a game with nothing played. */
const isWorthListing = and(
  inArray(plays.game, [...HOUSEHOLD_GAMES]),
  isNotNull(plays.summary),
  sql`${plays.summary} ->> 'ending' is not 'left'`,
  sql`${plays.summary} ->> 'length' is not 0`,
  sql`${plays.summary} ->> 'asked' is not 0`,
);

/** Newest first. A page starts after the game `before`, so that a late page costs no more. */
export function historyOf(
  db: Database,
  deviceId: string | undefined,
  { playerId, before }: { playerId?: string; before?: string } = {},
): HistoryPage {
  const last = before ? pastGame(db, deviceId, before) : undefined;
  const isOlder = (at: SQLiteColumn, id: SQLiteColumn): SQL | undefined =>
    last && sql`(${at}, ${id}) < (${last.playedAt}, ${last.playId})`;
  const household = db
    .select({ id: devices.householdId })
    .from(devices)
    .where(eq(devices.id, deviceId ?? ""));
  const isListed = and(
    eq(plays.groupId, household),
    eq(plays.standing, "finished"),
    isWorthListing,
  );
  // SQLite keeps the order of a cross join, so the query starts from the player's index.
  const found = playerId
    ? db
        .select({ id: playerScores.playId })
        .from(playerScores)
        .crossJoin(plays)
        .where(
          and(
            eq(playerScores.playerId, playerId),
            isOlder(playerScores.playedAt, playerScores.playId),
            eq(plays.id, playerScores.playId),
            isListed,
          ),
        )
        .groupBy(playerScores.playedAt, playerScores.playId)
        .orderBy(desc(playerScores.playedAt), desc(playerScores.playId))
    : db
        .select({ id: plays.id })
        .from(plays)
        .where(and(isListed, isOlder(plays.createdAt, plays.id)))
        .orderBy(desc(plays.createdAt), desc(plays.id));
  const ids = found.limit(GAMES_A_PAGE + 1).all();
  return {
    games: ids.slice(0, GAMES_A_PAGE).flatMap(({ id }) => pastGame(db, deviceId, id) ?? []),
    next: ids.length > GAMES_A_PAGE ? ids[GAMES_A_PAGE - 1]?.id : undefined,
  };
}
