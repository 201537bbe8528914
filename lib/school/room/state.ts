import type { Ruling, Rulings } from "@/lib/play/marks/ruling";
import type { RoomSetup } from "@/lib/school/activity/activity";
import type { Together, TogetherEvent } from "@/lib/together/game";

/** A room is a play of its own, whose events are what the teacher did. */
export interface Room extends RoomSetup {
  /** Unknown until the teacher starts a live room. */
  opensAt: number | undefined;
  closesAt: number | undefined;
  closedAt: number | undefined;
  isPaused: boolean;
  isLocked: boolean;
  /** The teacher has handed a test back. Only a closed room can be released. */
  isReleased: boolean;
  /** Given to everyone, latecomers too. */
  addedMs: number;
  rulings: Rulings;
  /** Where a game that is led from the front stands. */
  game?: Together;
}

export type Change =
  | { type: "pause"; isPaused: boolean }
  | { type: "lock"; isLocked: boolean }
  | { type: "release"; isReleased: boolean }
  | { type: "addTime"; ms: number }
  | { type: "moveClosing"; closesAt: number };

export type RoomEvent =
  | Change
  | { type: "led"; event: TogetherEvent }
  | { type: "ruled"; ruling: Ruling }
  | { type: "started"; opensAt: number }
  | { type: "ended"; at: number };
