import { and, asc, count, desc, eq, gte, inArray, isNotNull, lt, sql } from "drizzle-orm";
import { leagueOf } from "@/lib/family/history/league";
import type { LeagueRow, Player, PlayerBests } from "@/lib/family/history/league";
import { CONTESTS } from "@/lib/family/history/player-scores";
import type { Seats } from "@/lib/play/seat";
import type { Database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { findPlay } from "@/lib/server/play/devices";
import { seatsOf } from "@/lib/server/play/players";
import { prepared } from "@/lib/server/prepared";
import { playerScores } from "@/lib/server/tables/history";
import { pastGame } from "./history";

const inContest = and(
  eq(playerScores.playerId, sql.placeholder("playerId")),
  eq(playerScores.contest, sql.placeholder("contest")),
  isNotNull(playerScores.merit),
);

const selectTally = prepared((db) =>
  db
    .select({
      played: count(),
      won: sql<number>`total(${playerScores.isWin})`,
      points: sql<number>`total(${playerScores.merit})`,
    })
    .from(playerScores)
    .where(
      and(
        eq(playerScores.playerId, sql.placeholder("playerId")),
        inArray(playerScores.contest, ["show", "night"]),
        gte(playerScores.playedAt, sql.placeholder("since")),
      ),
    )
    .prepare(),
);

const selectTopBefore = prepared((db) =>
  db
    .select({ merit: playerScores.merit })
    .from(playerScores)
    .where(and(inContest, lt(playerScores.playedAt, sql.placeholder("before"))))
    .orderBy(desc(playerScores.merit))
    .limit(1)
    .prepare(),
);

/** A best belongs to the game in which it was first reached. */
const selectFirstWith = prepared((db) =>
  db
    .select({ playId: playerScores.playId })
    .from(playerScores)
    .where(and(inContest, eq(playerScores.merit, sql.placeholder("merit"))))
    .orderBy(asc(playerScores.playedAt))
    .limit(1)
    .prepare(),
);

/** The remembered players of a device's household, without guests or forgotten players. */
export function playersOn(db: Database, deviceId: string | undefined, now: number): Player[] {
  return membersOn(db, deviceId, now)
    .filter(({ name }) => name !== "")
    .map(({ playerId, name, portrait }) => ({ playerId, name, portrait }));
}

/** The league, over the shows and quiz nights that began at `since` or later. */
export function leagueSince(db: Database, players: Player[], since: number): LeagueRow[] {
  return leagueOf(
    players.flatMap((player) =>
      selectTally(db)
        .all({ playerId: player.playerId, since })
        .map((sums) => ({ ...player, ...sums })),
    ),
  );
}

/** The personal bests of those of a device's players who have any. */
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
        return { contest, playId: game.playId, playedAt: game.playedAt, summary: game.summary };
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
