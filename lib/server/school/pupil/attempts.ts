import { setImmediate as nextTurn } from "node:timers/promises";
import { and, asc, eq, sql } from "drizzle-orm";
import { collect } from "@/lib/common/collect";
import type { Refusal } from "@/lib/common/result";
import { isDropped } from "@/lib/play/marks/ruling";
import { activityOf, itemIdsIn } from "@/lib/school/activity/activities";
import type { PupilAllowances, Order } from "@/lib/school/activity/activity";
import type { Task } from "@/lib/school/activity/task";
import type { PlayedAttempt } from "@/lib/school/pupil/pupil-view";
import { markAttempt } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { attemptPlays, missionPlays, sheetPlays, sittingPlays } from "@/lib/server/play/games";
import type { AnyPlayStore } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { prepared } from "@/lib/server/prepared";
import { unguessable } from "@/lib/server/random";
import { markingIn } from "@/lib/server/school/kept/recalling";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";

/** Where each activity's attempts are kept. */
const STORES: Record<Task["kind"], AnyPlayStore> = {
  quiz: attemptPlays,
  test: sittingPlays,
  mission: missionPlays,
  together: sheetPlays,
};

const storeOf = (room: CurrentRoom): AnyPlayStore => STORES[room.state.task.kind];

interface Row {
  attemptId: string;
  playerId: string;
  number: number;
}

export interface CurrentAttempt extends Row, PlayedAttempt {
  version: number;
  /** Why the move that was sent with this read was refused. */
  refusal?: Refusal;
}

const columns = { attemptId: attempts.id, playerId: attempts.playerId, number: attempts.number };
const inRoom = eq(attempts.roomId, sql.placeholder("roomId"));
const ofPupil = and(inRoom, eq(attempts.playerId, sql.placeholder("playerId")));
const [selectAll, selectOwn] = [
  prepared((db) =>
    db.select(columns).from(attempts).where(inRoom).orderBy(asc(attempts.number)).prepare(),
  ),
  prepared((db) =>
    db.select(columns).from(attempts).where(ofPupil).orderBy(asc(attempts.number)).prepare(),
  ),
];

function attemptFrom(
  { state: room }: CurrentRoom,
  row: Row,
  play: Pick<CurrentAttempt, "version" | "state" | "refusal">,
  now: number,
): CurrentAttempt {
  const progress = activityOf(room).progress(play.state, room.task, now);
  const endReason = progress.endReason ?? (room.closedAt === undefined ? undefined : "closed");
  const marked = markAttempt(room, row.attemptId, progress.script);
  return { ...row, ...play, ...progress, ...marked, endReason };
}

function read(db: Database, room: CurrentRoom, row: Row, now: number): CurrentAttempt {
  return attemptFrom(room, row, storeOf(room).current(db, row.attemptId, now), now);
}

/** All attempts in a room. Each pupil's are in the order that they were begun. */
export function attemptsIn(db: Database, room: CurrentRoom, now: number): CurrentAttempt[] {
  return selectAll(db)
    .all({ roomId: room.id })
    .map((row) => read(db, room, row, now));
}

/** After a restart, replays a room's attempts one at a time, so that nobody waits for them all. */
export async function replayInTurns(db: Database, room: CurrentRoom): Promise<void> {
  const store = storeOf(room);
  for (const { attemptId } of selectAll(db).all({ roomId: room.id })) {
    if (store.remembers(attemptId)) continue;
    await nextTurn();
    if (roomWithId(db, room.id)) store.current(db, attemptId, playTime(db));
  }
}

/** A pupil's attempts, after the move that they have `sent`, if it names one of them. */
export function attemptsOf(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  now: number,
  sent?: { attemptId: string; move: unknown },
): CurrentAttempt[] {
  return selectOwn(db)
    .all({ roomId: room.id, playerId })
    .map((row) => {
      if (row.attemptId !== sent?.attemptId) return read(db, room, row, now);
      const moved = markingIn(db, room, () =>
        storeOf(room).advance(db, row.attemptId, "player", sent.move, now),
      );
      return attemptFrom(room, row, moved, now);
    });
}

/** For results and markbooks: a finished attempt is read from its summary, without a replay. */
export function markedIn(db: Database, room: CurrentRoom, now: number): (Row & MarkedAttempt)[] {
  return db
    .select({ ...columns, standing: plays.standing, summary: plays.summary })
    .from(attempts)
    .innerJoin(plays, eq(plays.id, attempts.id))
    .where(eq(attempts.roomId, room.id))
    .orderBy(asc(attempts.number))
    .all()
    .map(({ standing, summary, ...row }) => {
      if (standing !== "finished") return read(db, room, row, now);
      const script = activityOf(room.state).scriptIn(summary, room.state.task);
      return { ...row, ...markAttempt(room.state, row.attemptId, script) };
    });
}

/** The ids of the pupils who have begun. */
export function pupilsBegunIn(db: Database, roomId: string): Set<string> {
  const rows = selectAll(db).all({ roomId });
  return new Set(rows.map(({ playerId }) => playerId));
}

export function byPupil<Owned extends { playerId: string }>(all: Owned[]): Map<string, Owned[]> {
  return collect(all, ({ playerId }) => playerId);
}

/** Gives an order on the teacher's authority, and returns the attempt as it then stands. */
export function tellAttempt(
  db: Database,
  room: CurrentRoom,
  attempt: CurrentAttempt,
  order: Order,
  now: number,
): CurrentAttempt {
  const move = activityOf(room.state).moveFor(order, attempt.outcomes);
  if (!move) return attempt;
  const moved = markingIn(db, room, () =>
    storeOf(room).advance(db, attempt.attemptId, "host", move, now),
  );
  return attemptFrom(room, attempt, moved, now);
}

/** Gives the order to each pupil's latest attempt. */
export function tellAttempts(db: Database, room: CurrentRoom, order: Order, now: number): void {
  for (const own of byPupil(selectAll(db).all({ roomId: room.id })).values())
    for (const row of own.slice(-1)) tellAttempt(db, room, read(db, room, row, now), order, now);
}

/** Deals an attempt that has not begun, and returns its id. */
export function addAttempt(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  number: number,
  now: number,
): string {
  const dealt = activityOf(room.state).dealAttempt(room.state, unguessable);
  const id = storeOf(room).create(db, room.groupId, dealt, now);
  db.insert(attempts).values({ id, roomId: room.id, playerId, number }).run();
  return id;
}

/**
 * Starts an attempt with the teacher's earlier moves applied, and a clock that starts now.
 * `onPaperId` names one that holds marks from paper, which goes on as the pupil's own.
 */
export function beginAttempt(
  db: Database,
  room: CurrentRoom,
  { playerId, extraTime, forgiving }: PupilAllowances & { playerId: string },
  number: number,
  now: number,
  onPaperId?: string,
): void {
  const [{ addedMs, rulings }, activity] = [room.state, activityOf(room.state)];
  const dropped = itemIdsIn(room.state).filter((id) => isDropped(rulings, id));
  const orders: Order[] = [
    { type: "takeUp" },
    { type: "allow", extraTime, forgiving },
    { type: "addTime", ms: addedMs },
    ...dropped.map((questionId): Order => ({ type: "drop", questionId, isDropped: true })),
    { type: "start" },
  ];
  transaction(db, () => {
    const id = onPaperId ?? addAttempt(db, room, playerId, number, now);
    for (const move of orders.flatMap((order) => activity.moveFor(order, []) ?? []))
      storeOf(room).advance(db, id, "host", move, now);
  });
}
