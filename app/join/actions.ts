"use server";

import { redirect } from "next/navigation";
import type { JoinRefused } from "@/components/school/join/JoinForm";
import type { Refusal } from "@/lib/common/result";
import { whoIs } from "@/lib/school/join/names";
import { database } from "@/lib/server/database";
import { currentSender } from "@/lib/server/http/current-sender";
import { currentDevice, markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { playTime } from "@/lib/server/play/heartbeat";
import { enterRoom } from "@/lib/server/school/join/door";
import type { KnockRefusal } from "@/lib/server/school/join/door";
import { likelySeat, seatsHeldBy } from "@/lib/server/school/join/held-seats";
import { claimByDevice, seatPupil } from "@/lib/server/school/join/joining";
import { pupilNameFrom } from "@/lib/server/school/room/pupils";
import { seatOn } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import { handOver } from "@/lib/server/school/join/seat-devices";
import { withdrawRequest } from "@/lib/server/school/join/seat-requests";
import { arrive, keepTypedName } from "./arrival";

/** Far longer than any valid name or code. */
const MOST_TYPED = 2000;

export async function join(_previous: JoinRefused | null, form: FormData): Promise<JoinRefused> {
  const field = (name: string): string => String(form.get(name) ?? "").slice(0, MOST_TYPED);
  const typed = { code: field("code"), name: field("name"), personalCode: field("personalCode") };
  const flood = await refuseFlood("arrivals");
  if (flood) return { refusal: flood, typed };
  const [db, deviceId] = [database(), await markDevice()];
  const knock = {
    ...typed,
    deviceId,
    address: await currentSender(),
    room: form.has("roomId") ? { id: field("roomId") } : { code: typed.code },
    insists: form.has("insists"),
  };
  const entry = enterRoom(db, knock, playTime(db));
  if (!entry.ok) return { refusal: entry.refusal, typed };
  const { roomId, playerId } = entry.value;
  if (playerId) return arrive(roomId, playerId);
  const name = pupilNameFrom(typed.name);
  if (name.ok && whoIs(name.value, seatsHeldBy(db, deviceId)).length === 0) {
    await keepTypedName(name.value);
  }
  redirect(`/join/${roomId}`);
}

/** Seats a pupil who answers "Yes, still Sam" in a new room of their class. */
export async function joinAsBefore(
  roomId: string,
  playerId: string,
): Promise<Refusal<KnockRefusal>> {
  const [db, deviceId] = [database(), await markDevice()];
  const now = playTime(db);
  const room = findRoom(db, String(roomId), now);
  if (!room) return { code: "roomGone" };
  const likely = likelySeat(db, room, deviceId);
  // The device may have been handed over in another tab.
  if (likely?.playerId !== playerId) redirect(`/join/${room.id}`);
  const seated = seatPupil(db, room, claimByDevice(likely), deviceId, now);
  if (!seated.ok) return seated.refusal;
  return seated.value ? arrive(room.id, playerId) : redirect(`/join/${room.id}`);
}

/**
 * Enters without "Still Sam?", for a pupil who was waiting for the teacher's yes or has just said
 * who they are. If the seat has since become another's than `saidId`, that is asked after all.
 */
export async function goIn(roomId: string, saidId: string | null): Promise<void> {
  const seat = seatOn(database(), String(roomId), await currentDevice());
  return seat
    ? arrive(roomId, String(saidId ?? seat.playerId))
    : redirect(`/join/${encodeURIComponent(roomId)}`);
}

/** Gives up the device's seats, and its request to join this room. */
export async function handOverDevice(roomId: string): Promise<void> {
  const [db, deviceId] = [database(), await currentDevice()];
  if (deviceId) {
    handOver(db, deviceId);
    withdrawRequest(db, String(roomId), deviceId);
  }
  redirect(`/join/${encodeURIComponent(roomId)}`);
}
