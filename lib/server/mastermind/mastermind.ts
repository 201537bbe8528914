import { and, asc, desc, eq, notInArray, sql } from "drizzle-orm";
import { byMerit, isSeatOpen, setsRecords, tableOf } from "@/lib/mastermind/results";
import type { Entry, Placed, RoundResult } from "@/lib/mastermind/results";
import { dealCode } from "@/lib/mastermind/rules";
import { roundResultSchema } from "@/lib/mastermind/schema";
import { boardSetupOf } from "@/lib/mastermind/setup";
import type { BoardSetup } from "@/lib/mastermind/setup";
import type { MastermindSetup } from "@/lib/mastermind/state";
import { foldText } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { isMember, memberNamed } from "@/lib/server/family/household/members";
import { newId } from "@/lib/server/ids";
import { findPlay, grantRole, householdOf } from "@/lib/server/play/devices";
import { mastermindPlays } from "@/lib/server/play/games";
import { seatPlayer, seatsOf } from "@/lib/server/play/players";
import { unguessable } from "@/lib/server/random";
import { challengeEntries, grants, players, plays, seats } from "@/lib/server/tables/play";

export function leaveRound(db: Database, playId: string, now: number): void {
  mastermindPlays.move(db, playId, "player", { type: "leave" }, now);
}

function begin(
  db: Database,
  setup: Omit<MastermindSetup, "startedAt">,
  challengeId: string,
  deviceId: string,
  now: number,
): string {
  return transaction(db, () => {
    const householdId = householdOf(db, deviceId, now);
    const isCodeKnown =
      db
        .select({ id: plays.id })
        .from(challengeEntries)
        .innerJoin(plays, eq(plays.id, challengeEntries.playId))
        .where(and(eq(challengeEntries.challengeId, challengeId), eq(plays.groupId, householdId)))
        .get() !== undefined;
    // The last round is left only if it has no named player, whose first try it might be.
    const latest = latestRound(db, deviceId);
    if (latest && Object.keys(seatsOf(db, latest)).length === 0) leaveRound(db, latest, now);

    const playId = mastermindPlays.create(db, householdId, { ...setup, startedAt: now }, now);
    db.insert(challengeEntries).values({ playId, challengeId, isCodeKnown }).run();
    grantRole(db, playId, deviceId, "player");
    return playId;
  });
}

/** Starts a round on a new code. Every code is a challenge, even if its link is never shared. */
export function startRound(db: Database, setup: BoardSetup, deviceId: string, now: number): string {
  return begin(
    db,
    { ...boardSetupOf(setup), code: dealCode(setup, unguessable) },
    newId(),
    deviceId,
    now,
  );
}

/** The rounds on a challenge that this device can go on with. */
export function triesInProgress(
  db: Database,
  challengeId: string,
  deviceId: string | undefined,
): Entry[] {
  return entriesIn(db, challengeId).filter(
    ({ playId, result }) => !result && findPlay(db, playId, deviceId)?.role === "player",
  );
}

/** Resumes or starts this name's try on a challenge. Undefined if there is no such challenge. */
export function enterChallenge(
  db: Database,
  challengeId: string,
  start: { deviceId: string; name: string },
  now: number,
): string | undefined {
  const [first] = entriesIn(db, challengeId);
  if (!first) return undefined;
  const begun = triesInProgress(db, challengeId, start.deviceId).find(
    ({ name = "" }) => foldText(name) === foldText(start.name),
  );
  if (begun) return begun.playId;
  const { setup } = mastermindPlays.state(db, first.playId, now);
  return transaction(db, () => {
    const playId = begin(db, setup, challengeId, start.deviceId, now);
    nameRound(db, playId, start.name, now);
    return playId;
  });
}

/** Says who is playing a round that has no name yet. */
export function nameRound(db: Database, playId: string, name: string, now: number): void {
  const play = db.select().from(plays).where(eq(plays.id, playId)).get();
  if (!play || Object.keys(seatsOf(db, playId)).length > 0) return;
  transaction(db, () => seatPlayer(db, playId, memberNamed(db, play.groupId, name, now)));
}

/** Sets or clears a round's player, unless the round is already named in a shared challenge. */
export function seatInRound(db: Database, playId: string, playerId: string | undefined): void {
  const play = db.select().from(plays).where(eq(plays.id, playId)).get();
  if (!play || (playerId !== undefined && !isMember(db, play.groupId, playerId))) return;
  if (!isSeatOpen(entriesIn(db, challengeOf(db, playId)), playId)) return;
  transaction(db, () => {
    db.delete(seats).where(eq(seats.playId, playId)).run();
    if (playerId) seatPlayer(db, playId, playerId);
  });
}

export function latestRound(db: Database, deviceId: string): string | undefined {
  return db
    .select({ id: plays.id })
    .from(grants)
    .innerJoin(plays, eq(plays.id, grants.playId))
    .where(and(eq(grants.deviceId, deviceId), eq(plays.game, mastermindPlays.game.name)))
    .orderBy(desc(sql`${plays}.rowid`))
    .get()?.id;
}

export function challengeOf(db: Database, playId: string): string {
  const entry = db.select().from(challengeEntries).where(eq(challengeEntries.playId, playId)).get();
  if (!entry) throw new Error(`The round ${playId} belongs to no challenge.`);
  return entry.challengeId;
}

export function entriesIn(db: Database, challengeId: string): Entry[] {
  return db
    .select({ playId: plays.id, name: players.name, summary: plays.summary })
    .from(challengeEntries)
    .innerJoin(plays, eq(plays.id, challengeEntries.playId))
    .leftJoin(seats, eq(seats.playId, plays.id))
    .leftJoin(players, eq(players.id, seats.playerId))
    .where(eq(challengeEntries.challengeId, challengeId))
    .orderBy(asc(sql`${plays}.rowid`))
    .all()
    .map(({ playId, name, summary }) => ({
      playId,
      name: name ?? undefined,
      result: summary ? roundResultSchema.parse(summary) : undefined,
    }));
}

export interface Challenge {
  setup: BoardSetup;
  table: Placed[];
}

export function readChallenge(
  db: Database,
  challengeId: string,
  now = Date.now(),
): Challenge | undefined {
  const entries = entriesIn(db, challengeId);
  const [first] = entries;
  return (
    first && {
      setup: boardSetupOf(mastermindPlays.state(db, first.playId, now).setup),
      table: tableOf(entries),
    }
  );
}

export interface Records {
  /** The household's best with this round's setup, leaving this round out. */
  best: RoundResult | undefined;
  /** Somebody in the household has met this code before, so the round can set no best. */
  isCodeKnown: boolean;
}

export function recordsFor(
  db: Database,
  playId: string,
  { colours, rows, duplicates }: BoardSetup,
): Records {
  const group = db.select({ id: plays.groupId }).from(plays).where(eq(plays.id, playId));
  const forgotten = db
    .select({ id: seats.playId })
    .from(players)
    .innerJoin(seats, eq(seats.playerId, players.id))
    .where(and(eq(players.groupId, group), eq(players.name, "")));
  const rounds = db
    .select({ id: plays.id, summary: plays.summary, isCodeKnown: challengeEntries.isCodeKnown })
    .from(plays)
    .innerJoin(challengeEntries, eq(challengeEntries.playId, plays.id))
    .where(
      and(
        eq(plays.groupId, group),
        notInArray(plays.id, forgotten),
        sql`${plays.setup} ->> 'colours' = ${colours} and ${plays.setup} ->> 'rows' = ${rows}`,
        sql`${plays.setup} ->> 'duplicates' = ${Number(duplicates)}`,
      ),
    )
    .all();
  const results = rounds
    .filter(({ id, summary, isCodeKnown }) => id !== playId && summary && !isCodeKnown)
    .map(({ summary }) => roundResultSchema.parse(summary));
  return {
    best: results.filter(setsRecords).sort(byMerit)[0],
    isCodeKnown: rounds.some(({ id, isCodeKnown }) => id === playId && isCodeKnown),
  };
}
