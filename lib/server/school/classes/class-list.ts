import { eq } from "drizzle-orm";
import { newCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { ClassRefusal } from "@/lib/school/classes/class";
import { CODE_LENGTH, nameKey } from "@/lib/school/join/names";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { renamePlayer } from "@/lib/server/play/players";
import { unguessable } from "@/lib/server/random";
import { addPupil, pupilNameFrom, pupilsIn } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { seatsOfPupil } from "@/lib/server/school/room/room-seats";
import { pupils } from "@/lib/server/tables/school";

export interface Guest extends Pupil {
  roomCount: number;
}

export function listedIn(db: Database, classId: string): Pupil[] {
  return pupilsIn(db, classId).filter(({ code }) => code !== null);
}

/** The unlisted pupils who joined the class's rooms, unless they were removed from all of them. */
export function guestsIn(db: Database, classId: string): Guest[] {
  return pupilsIn(db, classId)
    .filter(({ code }) => code === null)
    .flatMap((guest) => {
      const seats = seatsOfPupil(db, guest.playerId);
      const roomCount = seats.filter(({ isRemoved }) => !isRemoved).length;
      return seats.length > 0 && roomCount === 0 ? [] : { ...guest, roomCount };
    });
}

export function codeUnlike(taken: (string | null)[]): string {
  const code = newCode(CODE_LENGTH.personal, unguessable);
  return taken.includes(code) ? codeUnlike(taken) : code;
}

export function setCode(db: Database, playerId: string, code: string): void {
  db.update(pupils).set({ code }).where(eq(pupils.playerId, playerId)).run();
}

/** The names tidied, if they can all join this list. */
export function checkNames(typed: string[], listed: Pupil[]): Result<string[], ClassRefusal> {
  if (listed.length + typed.length > ROOM.mostPupils)
    return refuse("classFull", { limit: ROOM.mostPupils });
  const taken = new Set(listed.map(({ name }) => nameKey(name)));
  const names: string[] = [];
  for (const name of typed.map(pupilNameFrom)) {
    if (!name.ok) return name;
    if (taken.has(nameKey(name.value))) return refuse("nameTaken", { name: name.value });
    taken.add(nameKey(name.value));
    names.push(name.value);
  }
  return ok(names);
}

/** Adds pupils to the list. A guest of the same name becomes that pupil, and keeps their marks. */
export function enrol(db: Database, classId: string, names: string[], now: number): void {
  const codes = listedIn(db, classId).map(({ code }) => code);
  const guests = guestsIn(db, classId);
  for (const name of names) {
    const code = codeUnlike(codes);
    codes.push(code);
    const guest = guests.find((one) => nameKey(one.name) === nameKey(name));
    if (!guest) {
      addPupil(db, classId, name, code, now);
      continue;
    }
    renamePlayer(db, guest.playerId, name);
    setCode(db, guest.playerId, code);
  }
}
