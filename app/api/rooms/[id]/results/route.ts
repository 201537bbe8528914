import { currentAuthor } from "@/lib/server/accounts/sign-in";
import { database } from "@/lib/server/database";
import { reply, turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/plays/heartbeat";
import { seenResults } from "@/lib/server/rooms/room-results";
import { findOwnRoom } from "@/lib/server/rooms/rooms";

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
