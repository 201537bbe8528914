import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { isResponse } from "@/lib/play/marks/outcome";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { PaperMove } from "@/lib/school/activity/test/paper";
import { nameKey } from "@/lib/school/join/names";
import { isAbsent, withChange } from "@/lib/school/paper-marks/grid";
import type { GridMove, GridReply, RowChange } from "@/lib/school/paper-marks/grid";
import { bestOf, markAttempt, outcomesById } from "@/lib/school/results/marks";
import type { Room } from "@/lib/school/room/room";
import { ROOM } from "@/lib/school/room/settings";
import { scriptOf } from "@/lib/school/activity/test/sitting";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { roomPlays, sittingPlays } from "@/lib/server/play/games";
import { deletePlays } from "@/lib/server/play/play-removal";
import { discardReplays } from "@/lib/server/play/plays";
import { addAttempt, attemptsOf } from "@/lib/server/school/pupil/attempts";
import type { CurrentAttempt } from "@/lib/server/school/pupil/attempts";
import { addPupil, pupilNameFrom, pupilsIn } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { addSeat, deleteSeat, everySeatIn, seatsIn } from "@/lib/server/school/room/room-seats";
import { erasingComments } from "@/lib/server/upkeep/comment-erasure";
import { gridVersion, pupilsOnGrid, rowOf, versionsIn } from "./grid-view";
import type { TestRoom } from "./grid-view";
import { isPaperSeat } from "./paper-seats";

/** Asks for the pupil only if there is a seat left, since asking may add one. */
function seat(db: Database, room: TestRoom, playerId: () => string): Result<string, "roomFull"> {
  if (seatsIn(db, room.id).length >= ROOM.mostPupils)
    return refuse("roomFull", { limit: ROOM.mostPupils });
  const seatedId = playerId();
  addSeat(db, room.id, seatedId);
  return ok(seatedId);
}

/** A name that is on the grid already stands for that pupil, so a repeat adds nobody. */
function addName(db: Database, room: TestRoom, typed: string, now: number): Result<string> {
  const name = pupilNameFrom(typed);
  if (!name.ok) return name;
  const isNamesake = (one: Pupil): boolean => nameKey(one.name) === nameKey(name.value);
  const shown = pupilsOnGrid(db, room).find(isNamesake);
  if (shown) return ok(shown.playerId);
  const known = pupilsIn(db, room.groupId).filter(isNamesake);
  if (known.some(({ code }) => code !== null)) return refuse("removed", { name: name.value });
  // A guest from another of the class's rooms keeps one line in the markbook.
  const seatedIds = everySeatIn(db, room.id).map(({ playerId }) => playerId);
  const guestId = known.find(({ playerId }) => !seatedIds.includes(playerId))?.playerId;
  return seat(db, room, () => guestId ?? addPupil(db, room.groupId, name.value, null, now));
}

/** The room's rulings outweigh the sitting's, so none may be left in the way of these marks. */
function overrule(
  db: Database,
  room: TestRoom,
  attemptId: string,
  move: PaperMove,
  now: number,
): void {
  const script = scriptOf(sittingPlays.advance(db, attemptId, "host", move, now).state);
  const ids = new Set(move.marks.map(({ questionId }) => questionId));
  let state: Room = room.state;
  for (const { marks, parts, ...ruling } of Object.values(state.rulings)) {
    const { questionId = "", wording = "" } = ruling.covers;
    const isOnBlank =
      ruling.covers.attemptId === attemptId && ids.has(questionId) && wording === "";
    if (isOnBlank && marks !== undefined)
      ({ state } = roomPlays.advance(db, room.id, "host", { type: "rule", ...ruling }, now));
  }
  // What is left is a ruling on everybody's blank, which only a narrower one outweighs.
  const outcomes = outcomesById(markAttempt(state, attemptId, script));
  for (const { questionId, marks } of move.marks) {
    const [outcome, covers] = [outcomes.get(questionId), { questionId, attemptId, wording: "" }];
    if (marks === undefined || !outcome || !isResponse(outcome) || outcome.grade.marks === marks)
      continue;
    const ruling = { ...rulingOn(state.rulings, covers), covers, marks };
    roomPlays.advance(db, room.id, "host", { type: "rule", ...ruling }, now);
  }
}

/** Deletes the sitting that held a pupil's marks, unless comments would be lost with it. */
function makeAbsent(
  db: Database,
  room: TestRoom,
  { playerId, name, code }: Pupil,
  attempts: CurrentAttempt[],
  now: number,
): Result<string> {
  const best = bestOf(attempts);
  if (!best) return ok(playerId);
  if (best.outcomes.some(({ comment }) => comment)) return refuse("hasComments", { name });
  const { attemptId } = best;
  // Erasing a pupil finds the comments that were taken back by way of the sitting.
  const erase = db.$client.prepare(erasingComments("where id = :attemptId"));
  if (erase.run({ attemptId }).changes > 0) discardReplays();
  // A seat that was made for the marks goes with them, but a guest has no row without one.
  if (code !== null && attempts.length === 1 && isPaperSeat(db, room, playerId, now))
    deleteSeat(db, room.id, playerId);
  deletePlays(db, [attemptId]);
  return ok(playerId);
}

function markRow(db: Database, room: TestRoom, change: RowChange, now: number): Result<string> {
  const [{ playerId, version }, { task }] = [change, room.state];
  const pupil = pupilsOnGrid(db, room).find((one) => one.playerId === playerId);
  if (!pupil) return refuse("pupilGone");
  const isWithin = ({ question, marks }: RowChange["marks"][number]): boolean =>
    question < task.questions.length && (marks ?? 0) <= (task.questions[question]?.marks ?? 1);
  const isPrinted = !version || versionsIn(task).some(({ letter }) => letter === version);
  if (!change.marks.every(isWithin) || !isPrinted) return refuse("malformed");
  const attempts = attemptsOf(db, room, playerId, now);
  const [best, row] = [bestOf(attempts), rowOf(room.state, pupil, attempts)];

  if (isAbsent(withChange(row, change))) return makeAbsent(db, room, pupil, attempts, now);
  const isSeated = seatsIn(db, room.id).some((one) => one.playerId === playerId);
  const seated = isSeated ? ok(playerId) : seat(db, room, () => playerId);
  if (!seated.ok) return seated;
  const marks = change.marks
    .filter(({ question }) => !row.answered.includes(question))
    .map((one) => ({
      questionId: task.questions[one.question]?.id ?? "",
      marks: one.marks ?? undefined,
    }));
  const attemptId = best?.attemptId ?? addAttempt(db, room, playerId, 1, now);
  overrule(db, room, attemptId, { type: "markPaper", version, marks }, now);
  const isOvertaken = change.marks.some(
    (one) => one.marks !== null && row.answered.includes(one.question),
  );
  return isOvertaken ? refuse("answeredSince", { name: pupil.name }) : ok(playerId);
}

/**
 * The latest moves. A request that stalled can arrive after its repeat and after later moves,
 * and must not undo those. No request outlives the server, so memory is enough.
 */
const recentIds = new Set<string>();
const MOST_RECENT = 5000;

function make(db: Database, room: TestRoom, move: GridMove, now: number): Result<string> {
  if (move.type === "add") return transaction(db, () => addName(db, room, move.name, now));
  const key = `${room.id} ${move.id}`;
  if (recentIds.has(key)) return ok(move.playerId);
  const made = transaction(db, () => markRow(db, room, move, now));
  if (made.ok) recentIds.add(key);
  const [oldest = ""] = recentIds;
  if (recentIds.size > MOST_RECENT) recentIds.delete(oldest);
  return made;
}

/** Returns once the move is on disk, with the row that it was about. */
export function moveOnGrid(db: Database, room: TestRoom, move: GridMove, now: number): GridReply {
  const made = make(db, room, move, now);
  announce(room.id, "watchers");
  if (!made.ok) return { refusal: made.refusal };
  const pupil = pupilsOnGrid(db, room).find(({ playerId }) => playerId === made.value);
  if (!pupil) return { refusal: { code: "pupilGone" } };
  const after = { ...room, ...roomPlays.current(db, room.id, now) };
  const row = rowOf(after.state, pupil, attemptsOf(db, after, pupil.playerId, now));
  return { version: gridVersion(), row };
}
