import { currentAuthor, followSignIn } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, wantsStream } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenResults } from "@/lib/server/school/results/room-results";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

/** A room's results, once or as a stream. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [author, locale, { id }] = [await currentAuthor(), await currentLocale(), await params];
  if (!author) return turnAway("signedOut");
  const db = database();
  const look = (): unknown => {
    const now = playTime(db);
    const room = findOwnRoom(db, author.id, id, now);
    return room && seenResults(db, room, locale, now);
  };
  if (!findOwnRoom(db, author.id, id, playTime(db))) return turnAway("notFound");
  if (!wantsStream(request)) return reply(await look());
  const stillSignedIn = await followSignIn();
  return liveResponse({
    source: sourceOf(request, await currentDevice()),
    channelId: id,
    audience: "watchers",
    look: () => stillSignedIn() && look(),
  });
}
