import { isTicking, msLeft } from "@/lib/play/round/round";
import type { Round, RoundEvent } from "@/lib/play/round/round";
import { ROOM } from "@/lib/school/room/settings";
import type { AttemptClock, Order } from "./activity";

/** What a race and a test both know of a pupil's time, besides the clock itself. */
export interface Timekeeping extends Pick<AttemptClock, "offlineMs" | "silentSinceMs"> {
  hasExtraTime: boolean;
}

export type Timed = Pick<Round, "clock" | "seconds" | "allowedMs">;

export type TimekeepingEvent =
  | { type: "extraTimeSet"; hasExtraTime: boolean }
  | { type: "offlineSet"; offlineMs: number }
  | { type: "fellSilent"; usedMs: number };

export type ClockEvent = Extract<
  RoundEvent,
  { type: "started" | "paused" | "resumed" | "timeAdded" }
>;

export const USUAL_TIMEKEEPING: Timekeeping = {
  hasExtraTime: false,
  offlineMs: 0,
  silentSinceMs: undefined,
};

/** Whether more time would be of any use. */
export function wantsTime({ clock, seconds }: Timed): boolean {
  return seconds !== null && (clock.status !== "over" || clock.reason === "time");
}

export function clockOf(timed: Timed, kept: Timekeeping, now: number): AttemptClock {
  const left = timed.seconds === null ? null : Math.max(0, msLeft(timed, now));
  return {
    msLeft: left,
    usedMs: left === null ? 0 : timed.allowedMs - left,
    isTicking: isTicking(timed),
    isPaused: timed.clock.status === "paused",
    wantsTime: wantsTime(timed),
    offlineMs: kept.offlineMs,
    silentSinceMs: kept.silentSinceMs,
  };
}

/** What an order does to a pupil's time. With `takesTime`, time may be added just now. */
export function keepTime(
  timed: Timed,
  { hasExtraTime, offlineMs, silentSinceMs }: Timekeeping,
  order: Order,
  takesTime: boolean,
  now: number,
): (ClockEvent | TimekeepingEvent)[] {
  const { clock, seconds } = timed;
  const when = <Event>(holds: boolean, ...events: Event[]): Event[] => (holds ? events : []);
  switch (order.type) {
    case "start":
      return when(clock.status === "waiting", { type: "started", at: now });
    case "pause":
      return when(clock.status === "running", { type: "paused", at: now, cause: "asked" });
    case "unpause":
      // A clock paused for another reason is left for its pupil to resume, as they may be away.
      return when(clock.status === "paused" && clock.cause === "asked", {
        type: "resumed",
        at: now,
      });
    case "addTime":
      return when(order.ms > 0 && takesTime, { type: "timeAdded", ms: order.ms });
    case "giveBack":
      if (offlineMs === 0 || !wantsTime(timed)) return [];
      return [
        { type: "timeAdded", ms: offlineMs },
        { type: "offlineSet", offlineMs: 0 },
      ];
    case "allow": {
      const { extraTime = hasExtraTime } = order;
      if (extraTime === hasExtraTime || !takesTime) return [];
      // Extra time that has been used cannot be taken back, or it could be given again.
      if (hasExtraTime && clock.status === "over") return [];
      const ms = (seconds ?? 0) * 1000 * (ROOM.extraTime - 1) * (extraTime ? 1 : -1);
      return [
        { type: "extraTimeSet", hasExtraTime: extraTime },
        { type: "timeAdded", ms },
      ];
    }
    case "noteOffline":
      return [{ type: "offlineSet", offlineMs: offlineMs + (wantsTime(timed) ? order.ms : 0) }];
    case "noteSilence":
      return when(silentSinceMs === undefined, { type: "fellSilent", usedMs: order.usedMs });
    default:
      return [];
  }
}

export function isTimekeeping(event: { type: string }): event is TimekeepingEvent {
  return ["extraTimeSet", "offlineSet", "fellSilent"].includes(event.type);
}

export function withTimeKept<Kept extends Timekeeping>(kept: Kept, event: TimekeepingEvent): Kept {
  if (event.type === "extraTimeSet") return { ...kept, hasExtraTime: event.hasExtraTime };
  if (event.type === "fellSilent") return { ...kept, silentSinceMs: event.usedMs };
  return { ...kept, offlineMs: event.offlineMs, silentSinceMs: undefined };
}
