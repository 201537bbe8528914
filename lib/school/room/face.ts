import { activityOf } from "@/lib/school/activity/activities";
import { outOf, questionCountIn } from "@/lib/school/results/marks";
import { phaseOf } from "./room";
import type { Room } from "./room";
import { ROOM } from "./settings";
import type { RoomFace } from "./views";

export interface NamedRoom {
  name: string;
  code: string;
  state: Room;
}

export function secondsFor(
  { settings: { seconds }, addedMs }: Room,
  extraTime: boolean,
): number | null {
  return seconds === null ? null : seconds * (extraTime ? ROOM.extraTime : 1) + addedMs / 1000;
}

/** Whether pupils and the projector may know nothing of marks just now. */
export function withholdsMarks({ settings: { reveal }, closedAt, isReleased }: Room): boolean {
  return reveal === "onRelease" ? !isReleased : reveal === "afterClose" && closedAt === undefined;
}

/** How many places the scoreboard shows just now. Marks that are withheld stay off it too. */
export function placesShown(room: Room): number {
  const places = { everyone: Infinity, topFive: 5, nobody: 0 }[room.settings.scoreboard];
  return withholdsMarks(room) ? 0 : places;
}

export function faceOf({ name, code, state }: NamedRoom, now: number): RoomFace {
  const { settings, opensAt = now, closesAt = now, isLocked, isReleased } = state;
  const phase = phaseOf(state, now);
  return {
    name,
    code,
    phase,
    msToOpen: opensAt > now && phase !== "closed" ? opensAt - now : undefined,
    settings: {
      ...settings,
      seconds: secondsFor(state, false),
      homework: settings.homework && { ...settings.homework, opensAt, closesAt },
    },
    activity: activityOf(state).facts,
    questionCount: questionCountIn(state),
    outOf: outOf(state),
    isReleased,
    isLocked,
  };
}
