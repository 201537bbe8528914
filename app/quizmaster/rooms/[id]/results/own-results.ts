import { notFound } from "next/navigation";
import { cache } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import type { Seen } from "@/lib/game/game";
import type { RoomResults } from "@/lib/room/results";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/plays/heartbeat";
import { seenResults } from "@/lib/server/rooms/room-results";
import { findOwnRoom } from "@/lib/server/rooms/rooms";

export interface RoomProps {
  params: Promise<{ id: string }>;
}

/** Worked out once for a page and its title. */
export const ownResults = cache(async (roomId: string): Promise<Seen<RoomResults>> => {
  const author = await requireAuthor(`/quizmaster/rooms/${roomId}/results`);
  const locale = await currentLocale();
  const db = database();
  const now = playTime(db);
  return seenResults(db, findOwnRoom(db, author.id, roomId, now) ?? notFound(), locale, now);
});
