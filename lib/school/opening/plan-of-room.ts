import { activityOf } from "@/lib/school/activity/activities";
import type { Room } from "@/lib/school/room/room";
import type { RoomPlan } from "@/lib/school/room/settings";

/** The plan that would open another room like this one, with homework's current times. */
export function planOfRoom(name: string, classId: string | undefined, room: Room): RoomPlan {
  const { settings, task, opensAt = 0, closesAt = 0 } = room;
  return {
    ...settings,
    homework: settings.homework && { ...settings.homework, opensAt, closesAt },
    name,
    classId,
    task: activityOf(room).planOf(task),
  };
}
