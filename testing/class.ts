import type { ClassChange } from "@/lib/school/classes/class";
import type { RoomPlan } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { changeClass } from "@/lib/server/school/classes/class-changes";
import { listedIn } from "@/lib/server/school/classes/class-list";
import { createClass } from "@/lib/server/school/classes/classes";
import type { Pupil } from "@/lib/server/school/room/pupils";
import { CAPITALS, ScratchRoom } from "./room";
import type { ScratchPupil } from "./room";

/** For tests: a stored class, usually called 7B. */
export class ScratchClass {
  readonly id: string;

  constructor(
    readonly db: Database,
    readonly authorId: string,
    names: string[],
    name = "7B",
  ) {
    const created = createClass(db, authorId, { name, names }, 0);
    if (!created.ok) throw new Error(created.refusal.code);
    this.id = created.value;
  }

  get listed(): Pupil[] {
    return listedIn(this.db, this.id);
  }

  /** Returns the refusal's code, if there is one. */
  change(change: ClassChange, now = 0): string | undefined {
    const outcome = changeClass(this.db, this.authorId, this.id, change, now);
    return outcome.ok ? undefined : outcome.refusal.code;
  }

  /** Already started. */
  room(now = 0, plan: Partial<RoomPlan> = {}): ScratchRoom {
    return new ScratchRoom(
      this.db,
      this.authorId,
      { classId: this.id, ...plan },
      CAPITALS,
      now,
    ).start();
  }
}

export function joinAsGuest(room: ScratchRoom, name: string): ScratchPupil {
  return room.join(name, newId(), true);
}
