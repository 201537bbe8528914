import { and, asc, desc, eq, gte, isNotNull, lt, sql } from "drizzle-orm";
import type { Seats } from "@/lib/play/seat";
import { CONTESTS } from "@/lib/family/history/feats";
import { leagueOf } from "@/lib/family/history/league";
import type { LeagueRow, Player, PlayerBests } from "@/lib/family/history/league";
import type { Database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { findPlay } from "@/lib/server/play/devices";
import { seatsOf } from "@/lib/server/play/players";
import { prepared } from "@/lib/server/prepared";
import { feats, leagueDays } from "@/lib/server/tables/history";
import { pastGame } from "./history";

const inContest = and(
  eq(feats.playerId, sql.placeholder("playerId")),
  eq(feats.contest, sql.placeholder("contest")),
  isNotNull(feats.merit),
);

const selectTally = prepared((db) =>
  db
    .select({
      played: sql<number>`total(${leagueDays.played})`,
      won: sql<number>`total(${leagueDays.won})`,
      points: sql<number>`total(${leagueDays.points})`,
    })
    .from(leagueDays)
    .where(
      and(
        eq(leagueDays.playerId, sql.placeholder("playerId")),
        gte(leagueDays.day, sql.placeholder("since")),
      ),
    )
    .prepare(),
);

const selectTopBefore = prepared((db) =>
  db
    .select({ merit: feats.merit })
    .from(feats)
    .where(and(inContest, lt(feats.playedAt, sql.placeholder("before"))))
    .orderBy(desc(feats.merit))
    .limit(1)
    .prepare(),
);

/** A best belongs to the game in which it was first reached. */
const selectFirstWith = prepared((db) =>
  db
    .select({ playId: feats.playId })
    .from(feats)
    .where(and(inContest, eq(feats.merit, sql.placeholder("merit"))))
    .orderBy(asc(feats.playedAt))
    .limit(1)
    .prepare(),
);

/** Neither guests nor the forgotten are among them. */
export function playersOn(db: Database, deviceId: string | undefined, now: number): Player[] {
  return membersOn(db, deviceId, now)
    .filter(({ name }) => name !== "")
    .map(({ playerId, name, portrait }) => ({ playerId, name, portrait }));
}

/** The quiz show's league, over the days that began at `since` or later. */
export function leagueSince(db: Database, players: Player[], since: number): LeagueRow[] {
  return leagueOf(
    players.flatMap((player) =>
      selectTally(db)
        .all({ playerId: player.playerId, since })
        .map((tally) => ({ ...player, ...tally })),
    ),
  );
}

/** Those of a device's players who have any. */
export function personalBests(
  db: Database,
  deviceId: string | undefined,
  players: Player[],
): PlayerBests[] {
  return players
    .map((player) => ({
      ...player,
      bests: CONTESTS.flatMap((contest) => {
        const of = { playerId: player.playerId, contest };
        const top = selectTopBefore(db).get({ ...of, before: Number.MAX_SAFE_INTEGER });
        const first = top?.merit ? selectFirstWith(db).get({ ...of, ...top }) : undefined;
        const game = first && pastGame(db, deviceId, first.playId);
        if (!game) return [];
        return { contest, playId: game.playId, playedAt: game.playedAt, outcome: game.outcome };
      }),
    }))
    .filter(({ bests }) => bests.length > 0);
}

/** A show's seats, each remembered player's with their best total before that show. */
export function seatsWithBests(db: Database, playId: string): Seats {
  const before = findPlay(db, playId, undefined)?.createdAt ?? 0;
  return Object.fromEntries(
    Object.entries(seatsOf(db, playId)).map(([playerId, seat]) => {
      const top = seat.portrait && selectTopBefore(db).get({ playerId, contest: "show", before });
      return [playerId, { ...seat, totalToBeat: top?.merit ?? undefined }];
    }),
  );
}
