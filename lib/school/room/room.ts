import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { adjusted, isInForce, NO_RULINGS, rulingOn, withRuling } from "@/lib/play/marks/ruling";
import type { Adjustment, Ruling } from "@/lib/play/marks/ruling";
import type { RoomSetup } from "@/lib/school/activity/activity";
import { isHeldOnPaper } from "@/lib/school/activity/task";
import {
  applyLed,
  asRoomEvent,
  gameAtStart,
  leadRoom,
  withGameEnded,
} from "@/lib/together/in-room";
import { dueInGame, interruptedGame } from "@/lib/together/leading";
import type { LeadMove } from "@/lib/together/leading";
import { ROOM } from "./settings";
import type { Change, Room, RoomEvent } from "./state";

export type { Room, RoomEvent };

/** Each move gives a value outright, so a repeat does no harm, except of `addTime`. */
export type RoomMove =
  | Change
  | ({ type: "rule" } & Omit<Ruling, "regrade">)
  | { type: "adjustAll"; adjustments: Adjustment[] }
  | { type: "start" }
  | { type: "end" };
/** Moves that only the server makes, for a game that is led from the front. */
export type GameMove = { type: "lead"; move: LeadMove } | { type: "regrade"; rulings: Ruling[] };

/** While `closing`, nobody may begin, but a timed attempt keeps its time. */
export type Phase = "lobby" | "countdown" | "open" | "paused" | "closing" | "closed";

export function phaseOf(room: Room, now: number): Phase {
  if (room.closedAt !== undefined) return "closed";
  if (room.opensAt === undefined) return "lobby";
  if (now >= (room.closesAt ?? Infinity)) return "closing";
  if (room.isPaused) return "paused";
  if (now >= room.opensAt) return "open";
  return room.settings.homework ? "lobby" : "countdown";
}

function decide(room: Room, move: RoomMove | GameMove, now: number): Result<RoomEvent[]> {
  const phase = phaseOf(room, now);
  const when = (holds: boolean, event: RoomEvent): Result<RoomEvent[]> =>
    holds ? ok([event]) : refuse(STALE);
  switch (move.type) {
    case "lead":
      return room.game ? leadRoom(room, room.game, move.move, now) : refuse(STALE);
    case "regrade":
      return ok(move.rulings.map((ruling) => ({ type: "ruled", ruling })));
    case "start": {
      const hasCountdown = !room.settings.homework && !isHeldOnPaper(room.task);
      const opensAt = hasCountdown ? now + ROOM.countdownMs : now;
      return when(phase === "lobby" && !room.game, { type: "started", opensAt });
    }
    case "end":
      return when(phase !== "closed", { type: "ended", at: now });
    case "pause":
      return when(phase === (move.isPaused ? "open" : "paused"), move);
    case "lock":
      return when(move.isLocked !== room.isLocked, move);
    case "release": {
      const isReady = phase === "closed" && room.settings.reveal === "onRelease";
      return when(isReady && move.isReleased !== room.isReleased, move);
    }
    case "addTime":
      return when(phase !== "closed" && room.settings.seconds !== null, move);
    case "moveClosing":
      if (move.closesAt <= Math.max(now, room.opensAt ?? 0)) return refuse("closesTooEarly");
      return when(phase !== "closed" && room.settings.homework !== undefined, move);
    case "adjustAll": {
      const events = move.adjustments
        .map((adjustment) => adjusted(room.rulings, adjustment))
        .filter((ruling) => !isInForce(room.rulings, ruling))
        .map((ruling) => ({ type: "ruled" as const, ruling }));
      return events.length > 0 ? ok(events) : refuse(STALE);
    }
    case "rule": {
      const { type, ...said } = move;
      // Who was nearest is not the teacher's word, so it stays when theirs is undone.
      const regrade = rulingOn(room.rulings, said.covers)?.regrade;
      const ruling = { ...said, ...(regrade && { regrade }) };
      return when(!isInForce(room.rulings, ruling), { type: "ruled", ruling });
    }
  }
}

function apply(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "started": {
      const { opensAt } = event;
      return { ...room, opensAt, closesAt: room.closesAt ?? opensAt + ROOM.liveForMs };
    }
    case "ended":
      return { ...withGameEnded(room, event.at), closedAt: event.at, isPaused: false };
    case "led":
      return applyLed(room, event.event);
    case "pause":
      return { ...room, isPaused: event.isPaused };
    case "lock":
      return { ...room, isLocked: event.isLocked };
    case "release":
      return { ...room, isReleased: event.isReleased };
    case "addTime":
      return { ...room, addedMs: room.addedMs + event.ms };
    case "moveClosing":
      return { ...room, closesAt: event.closesAt };
    case "ruled":
      return { ...room, rulings: withRuling(room.rulings, event.ruling) };
  }
}

/** Only a game led from the front gives a room a clock. People's views are built elsewhere. */
export const roomRules: Game<RoomSetup, Room, RoomMove | GameMove, RoomEvent, Phase> = {
  start: (setup) => ({
    ...setup,
    opensAt: setup.settings.homework?.opensAt,
    closesAt: setup.settings.homework?.closesAt,
    closedAt: undefined,
    isPaused: false,
    isLocked: false,
    isReleased: false,
    addedMs: 0,
    rulings: NO_RULINGS,
    ...gameAtStart(setup),
  }),
  decide: (room, move, role, now) =>
    role === "host" || move.type === "lead" ? decide(room, move, now) : refuse(STALE),
  due: ({ game }, now) => (game ? dueInGame(game, now).map(asRoomEvent) : []),
  interrupted: ({ game }, lastBeat) =>
    game ? interruptedGame(game, lastBeat).map(asRoomEvent) : [],
  apply,
  view: (room, _role, now) => phaseOf(room, now),
  standing({ closedAt, game }) {
    if (closedAt !== undefined) return "finished";
    return game?.clock?.status === "running" ? "running" : "waiting";
  },
};
