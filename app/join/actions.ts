"use server";

import { redirect } from "next/navigation";
import type { JoinRefused } from "@/components/join/JoinForm";
import type { Refusal } from "@/lib/game/result";
import { whoIs } from "@/lib/room/names";
import { database } from "@/lib/server/database";
import { currentSender } from "@/lib/server/http/current-sender";
import { currentDevice, markDevice } from "@/lib/server/http/device-cookie";
import { refuseFlood } from "@/lib/server/http/flood-gate";
import { playTime } from "@/lib/server/plays/heartbeat";
import { enterRoom } from "@/lib/server/rooms/door";
import type { KnockRefusal } from "@/lib/server/rooms/door";
import { likelySeat, seatsHeldBy } from "@/lib/server/rooms/held-seats";
import { seatPupil } from "@/lib/server/rooms/joining";
import { pupilNameFrom } from "@/lib/server/rooms/pupils";
import { handOver } from "@/lib/server/rooms/room-seats";
import { findRoom } from "@/lib/server/rooms/rooms";
import { arrive, keepTypedName } from "./arrival";

/** Far more than any name or code that could be taken. */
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
    asGuest: form.has("asGuest"),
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

/** "Yes, still Sam", in a new room of Sam's class. */
export async function joinAsBefore(
  roomId: string,
  playerId: string,
): Promise<Refusal<KnockRefusal>> {
  const [db, deviceId] = [database(), await markDevice()];
  const now = playTime(db);
  const room = findRoom(db, String(roomId), now);
  if (!room) return { code: "roomGone" };
  // The device may have been handed over in another tab.
  if (likelySeat(db, room, deviceId)?.playerId !== playerId) redirect(`/join/${room.id}`);
  const seated = seatPupil(db, room, playerId, deviceId, now);
  return seated.ok ? arrive(room.id, playerId) : seated.refusal;
}

export async function handOverDevice(roomId: string): Promise<void> {
  const deviceId = await currentDevice();
  if (deviceId) handOver(database(), deviceId);
  redirect(`/join/${encodeURIComponent(roomId)}`);
}
