import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import type { Seen } from "@/lib/play/game";
import type { RoomResults } from "@/lib/school/results/results";
import { database } from "@/lib/server/database";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenResults } from "@/lib/server/school/results/room-results";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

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

/** A browser names a PDF after the page's title. */
export function titledForRoom(
  page: "title" | "print.slips" | "print.table",
): (props: RoomProps) => Promise<Metadata> {
  return async ({ params }) => {
    const [{ view }, t] = [await ownResults((await params).id), await currentTranslator()];
    return { title: { absolute: `${view.name} – ${t(`marks.${page}`)}` } };
  };
}
