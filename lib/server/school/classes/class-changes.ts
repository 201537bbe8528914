import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { ClassChange, ClassRefusal, PupilChange } from "@/lib/school/classes/class";
import { nameKey } from "@/lib/school/join/names";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { renamePlayer } from "@/lib/server/play/players";
import { remark } from "@/lib/server/school/pupil/remarking";
import { pupilNameFrom, setAllowances } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { renewSeatCode, seatsOfPupil } from "@/lib/server/school/room/room-seats";
import { isOwnClass } from "@/lib/server/school/room/stored-rooms";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";
import { checkNames, codeUnlike, enrol, guestsIn, listedIn, setCode } from "./class-list";
import { roomsSeating, signOutDevices, tellRoomsOf } from "./class-seats";
import { renameClass } from "./classes";
import { mergeGuest } from "./guest-merge";

type ChangeResult = Result<null, ClassRefusal>;

function add(db: Database, classId: string, typed: string[], now: number): ChangeResult {
  const names = checkNames(typed, listedIn(db, classId));
  if (!names.ok) return names;
  enrol(db, classId, names.value, now);
  return ok(null);
}

function renamePupil(
  db: Database,
  playerId: string,
  typed: string,
  everyone: Pupil[],
): ChangeResult {
  const name = pupilNameFrom(typed);
  if (!name.ok) return name;
  const namesake = everyone.find(
    (other) => other.playerId !== playerId && nameKey(other.name) === nameKey(name.value),
  );
  if (namesake) return refuse("nameTaken", { name: namesake.name });
  renamePlayer(db, playerId, name.value);
  return ok(null);
}

/** Replaces a pupil's code and their seats' codes, which whoever had the old one could read. */
function replaceCodes(db: Database, playerId: string, everyone: Pupil[]): ChangeResult {
  setCode(db, playerId, codeUnlike(everyone.map(({ code }) => code)));
  for (const { roomId } of seatsOfPupil(db, playerId)) renewSeatCode(db, roomId, playerId);
  signOutDevices(db, playerId);
  return ok(null);
}

function changePupil(
  db: Database,
  classId: string,
  change: PupilChange,
  now: number,
): ChangeResult {
  const { playerId } = change;
  const [listed, guests] = [listedIn(db, classId), guestsIn(db, classId)];
  const isForGuest = change.type === "listGuest" || change.type === "mergeGuest";
  const pupil = (isForGuest ? guests : listed).find((one) => one.playerId === playerId);
  if (!pupil) return refuse("pupilGone");
  switch (change.type) {
    case "renamePupil":
      return renamePupil(db, playerId, change.name, [...listed, ...guests]);
    case "newCode":
      return replaceCodes(db, playerId, listed);
    case "allow":
      setAllowances(db, playerId, change);
      for (const room of roomsSeating(db, playerId, now, "open"))
        moveAsTeacher(db, room, change, now);
      return ok(null);
    case "listGuest":
      return add(db, classId, [pupil.name], now);
    case "mergeGuest": {
      const into = listed.find((one) => one.playerId === change.intoId);
      return into ? mergeGuest(db, playerId, into, now) : refuse("pupilGone");
    }
  }
}

/** Makes the change in one transaction, and then notifies the class's live pages. */
export function changeClass(
  db: Database,
  authorId: string,
  classId: string,
  change: ClassChange,
  now: number,
): ChangeResult {
  if (!isOwnClass(db, authorId, classId)) return refuse("classGone");
  const changed = transaction(db, () => {
    if (change.type === "rename") return renameClass(db, authorId, classId, change.name);
    if (change.type === "add") return add(db, classId, change.names, now);
    return changePupil(db, classId, change, now);
  });
  if (changed.ok) tellRoomsOf(db, classId);
  return changed;
}

/** Like `changeClass`, but re-marks for a changed allowance without blocking other requests. */
export async function changeClassUnhurried(
  db: Database,
  authorId: string,
  classId: string,
  change: ClassChange,
): Promise<ChangeResult> {
  const make = (): ChangeResult => changeClass(db, authorId, classId, change, playTime(db));
  return change.type === "allow" ? remark(change.playerId, make) : make();
}
