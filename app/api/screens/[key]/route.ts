import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, newOnce, wantsStream } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenOnProjector, watchRoom } from "@/lib/server/school/room/room-watching";
import { roomWithProjectorKey } from "@/lib/server/school/room/stored-rooms";
import { findGame } from "@/lib/server/together/current";
import { seenOnScreen } from "@/lib/server/together/watching";

/** The projector's view, once or as a stream. The secret in the address is the only check. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ key: string }> },
): Promise<Response> {
  const db = database();
  const room = roomWithProjectorKey(db, (await params).key);
  if (!room) return turnAway("notFound");
  const isLed = findGame(db, room.id, playTime(db)) !== undefined;
  const look = (once: Once): unknown => {
    if (isLed) return seenOnScreen(db, room.id, playTime(db), once);
    const seen = watchRoom(db, room.id, once);
    return seen && seenOnProjector(seen);
  };
  if (!wantsStream(request)) return reply(look(newOnce()));
  const source = sourceOf(request, await currentDevice());
  return liveResponse({ source, channelId: room.id, audience: "watchers", look });
}
