import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/heartbeat";
import { currentLocale } from "@/lib/server/locale";
import { reply, turnAway } from "@/lib/server/requests";
import { seenResults } from "@/lib/server/room-results";
import { findOwnRoom } from "@/lib/server/rooms";
import { currentAuthor } from "@/lib/server/sign-in";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [author, locale, { id }] = [await currentAuthor(), await currentLocale(), await params];
  if (!author) return turnAway("signedOut");
  const db = database();
  const now = playTime(db);
  const room = findOwnRoom(db, author.id, id, now);
  return room ? reply(seenResults(db, room, locale, now)) : turnAway("notFound");
}
