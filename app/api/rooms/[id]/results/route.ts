import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { reply, turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenResults } from "@/lib/server/school/results/room-results";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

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
