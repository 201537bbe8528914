import { and, asc, eq, sql } from "drizzle-orm";
import { collect } from "@/lib/common/collect";
import { shuffled } from "@/lib/common/random";
import type { Attempt, AttemptMove } from "@/lib/school/pupil/attempt";
import { dealAttempt } from "@/lib/school/room/deal";
import type { HandedPaper } from "@/lib/school/results/marks";
import { paperOfAttempt, paperOfMission } from "@/lib/school/pupil/paper";
import type { PlayedAttempt } from "@/lib/school/pupil/pupil-view";
import { paperSchema } from "@/lib/school/room/schema";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { attemptPlays, missionPlays } from "@/lib/server/play/games";
import { prepared } from "@/lib/server/prepared";
import { newSeed, unguessable } from "@/lib/server/random";
import { plays } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";
import { resultOf } from "@/lib/spacemaths/results";
import { missionResultSchema } from "@/lib/spacemaths/schema";
import type { Pupil } from "@/lib/server/school/room/pupils";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

interface Row {
  attemptId: string;
  playerId: string;
  number: number;
}

export interface CurrentAttempt extends Row, PlayedAttempt {
  version: number;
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

function replayed(
  db: Database,
  { state: room }: CurrentRoom,
  row: Row,
  now: number,
): CurrentAttempt {
  if (room.task.kind === "quiz") {
    const { version, state } = attemptPlays.current(db, row.attemptId, now);
    const isFinished = state.round.clock.status === "over";
    return {
      ...row,
      version,
      isFinished,
      paper: paperOfAttempt(state),
      play: { kind: "quiz", state },
    };
  }
  const { version, state } = missionPlays.current(db, row.attemptId, now);
  const isFinished = state.phase.name === "finished" || room.closedAt !== undefined;
  const paper = paperOfMission(resultOf(state), room.task.sums);
  return { ...row, version, isFinished, paper, play: { kind: "mission", state } };
}

/** Each pupil's are in the order that they were begun. */
export function attemptsIn(db: Database, room: CurrentRoom, now: number): CurrentAttempt[] {
  return selectAll(db)
    .all({ roomId: room.id })
    .map((row) => replayed(db, room, row, now));
}

export function attemptsOf(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  now: number,
): CurrentAttempt[] {
  return selectOwn(db)
    .all({ roomId: room.id, playerId })
    .map((row) => replayed(db, room, row, now));
}

/** For results and markbooks: a finished attempt is read from its summary, without a replay. */
export function papersIn(db: Database, room: CurrentRoom, now: number): (Row & HandedPaper)[] {
  const { task } = room.state;
  return db
    .select({ ...columns, standing: plays.standing, summary: plays.summary })
    .from(attempts)
    .innerJoin(plays, eq(plays.id, attempts.id))
    .where(eq(attempts.roomId, room.id))
    .orderBy(asc(attempts.number))
    .all()
    .map(({ standing, summary, ...row }) => {
      if (standing !== "finished") return { ...row, paper: replayed(db, room, row, now).paper };
      if (task.kind === "quiz") return { ...row, paper: paperSchema.parse(summary) };
      return { ...row, paper: paperOfMission(missionResultSchema.parse(summary), task.sums) };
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

/** A move on the teacher's authority. */
export function tellAttempt(db: Database, attemptId: string, move: AttemptMove, now: number): void {
  attemptPlays.advance(db, attemptId, "host", move, now);
}

/** The same, in each pupil's latest attempt. A mission has no clock to stop or add to. */
export function tellAttempts(
  db: Database,
  room: CurrentRoom,
  now: number,
  moveFor: (attempt: Attempt) => AttemptMove | false,
): void {
  for (const own of byPupil(attemptsIn(db, room, now)).values()) {
    const latest = own.at(-1);
    const move = latest?.play.kind === "quiz" && moveFor(latest.play.state);
    if (latest && move) tellAttempt(db, latest.attemptId, move, now);
  }
}

function createPlay(
  db: Database,
  { groupId, state: room }: CurrentRoom,
  pupil: Pupil,
  now: number,
): string {
  const { task, addedMs } = room;
  if (task.kind === "mission") {
    const sums = shuffled(task.sums, unguessable);
    return missionPlays.create(db, groupId, { plan: task.plan, sums, waveSeed: newSeed() }, now);
  }
  const id = attemptPlays.create(db, groupId, dealAttempt(room, task.questions, unguessable), now);
  const { extraTime, forgiving } = pupil;
  if (extraTime || forgiving) tellAttempt(db, id, { type: "allow", extraTime, forgiving }, now);
  if (addedMs > 0) tellAttempt(db, id, { type: "addTime", ms: addedMs }, now);
  tellAttempt(db, id, { type: "start" }, now);
  return id;
}

/** Its clock starts now, so a latecomer or a sleeping phone loses no time. */
export function beginAttempt(
  db: Database,
  room: CurrentRoom,
  pupil: Pupil,
  number: number,
  now: number,
): void {
  transaction(db, () => {
    const id = createPlay(db, room, pupil, now);
    db.insert(attempts).values({ id, roomId: room.id, playerId: pupil.playerId, number }).run();
  });
}
