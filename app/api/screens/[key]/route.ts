import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, newOnce, wantsStream } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { seenOnProjector, watchRoom } from "@/lib/server/school/room/room-watching";
import { roomWithProjectorKey } from "@/lib/server/school/room/stored-rooms";

/** The projector's view, once or as a stream. The secret in the address is the only check. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ key: string }> },
): Promise<Response> {
  const db = database();
  const room = roomWithProjectorKey(db, (await params).key);
  if (!room) return turnAway("notFound");
  const look = (once: Once): unknown => {
    const seen = watchRoom(db, room.id, once);
    return seen && seenOnProjector(seen);
  };
  if (!wantsStream(request)) return reply(look(newOnce()));
  const source = sourceOf(request, await currentDevice());
  return liveResponse({ source, channelId: room.id, audience: "watchers", look });
}
