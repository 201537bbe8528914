import { and, eq, isNull, ne, sql } from "drizzle-orm";
import { randomBelow } from "@/lib/common/random";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { isMember } from "@/lib/server/family/household/members";
import { grantRole, householdOf } from "@/lib/server/play/devices";
import { simonPlays } from "@/lib/server/play/games";
import { seatPlayer } from "@/lib/server/play/players";
import { unguessable } from "@/lib/server/random";
import { devices, grants, plays, seats } from "@/lib/server/tables/play";
import type { Bests, Mode, Settings } from "@/lib/simon/settings";

const SEEDS = 2 ** 32;

export function unfinishedSimons(db: Database, deviceId: string | undefined): string[] {
  return db
    .select({ id: plays.id })
    .from(grants)
    .innerJoin(plays, eq(plays.id, grants.playId))
    .where(
      and(
        eq(grants.deviceId, deviceId ?? ""),
        eq(plays.game, simonPlays.game.name),
        ne(plays.standing, "finished"),
      ),
    )
    .all()
    .map(({ id }) => id);
}

/** A device plays one game at a time. One that it leaves still counts for the length it reached. */
export function startSimon(
  db: Database,
  { playerId, ...settings }: Settings & { playerId?: string },
  deviceId: string,
  now: number,
): string {
  return transaction(db, () => {
    for (const id of unfinishedSimons(db, deviceId))
      simonPlays.move(db, id, "player", { type: "leave" }, now);

    const setup = { ...settings, seed: randomBelow(SEEDS, unguessable) };
    const householdId = householdOf(db, deviceId, now);
    const playId = simonPlays.create(db, householdId, setup, now);
    if (playerId && isMember(db, householdId, playerId)) seatPlayer(db, playId, playerId);
    grantRole(db, playId, deviceId, "player");
    return playId;
  });
}

/**
 * A player's best lengths, in unfinished games too, leaving out `exceptPlayId`. A household's games
 * without a named player count as one player's.
 */
export function simonBests(
  db: Database,
  deviceId: string | undefined,
  exceptPlayId = "",
  playerId?: string,
): Bests {
  const mode = sql<Mode>`${plays.setup} ->> 'mode'`;
  const timed = sql<number>`${plays.setup} ->> 'timed'`;
  // An unfinished game has no summary yet, so each has a row to itself and is replayed.
  const unfinishedId = sql<string | null>`iif(${plays.standing} = 'finished', null, ${plays.id})`;
  const longest = sql<number | null>`max(${plays.summary} ->> 'length')`;
  const rows = db
    .select({ mode, timed, unfinishedId, length: longest })
    .from(devices)
    .innerJoin(plays, eq(plays.groupId, devices.householdId))
    .leftJoin(seats, eq(seats.playId, plays.id))
    .where(
      and(
        eq(devices.id, deviceId ?? ""),
        eq(plays.game, simonPlays.game.name),
        ne(plays.id, exceptPlayId),
        playerId ? eq(seats.playerId, playerId) : isNull(seats.playerId),
      ),
    )
    .groupBy(mode, timed, unfinishedId)
    .all();
  const bests = { repeat: { timed: 0, untimed: 0 }, listen: { timed: 0, untimed: 0 } };
  for (const row of rows) {
    const { length } = row.unfinishedId ? simonPlays.state(db, row.unfinishedId, Date.now()) : row;
    const limit = row.timed ? "timed" : "untimed";
    bests[row.mode][limit] = Math.max(bests[row.mode][limit], length ?? 0);
  }
  return bests;
}
