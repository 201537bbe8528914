import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, wantsStream } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenAtDoor } from "@/lib/server/school/join/letting-in";

/** Whether the teacher has let this device in, once or as a stream. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [db, deviceId, { id }] = [database(), await currentDevice(), await params];
  const seen = seenAtDoor(db, id, deviceId, playTime(db));
  if (!seen) return turnAway("notFound");
  if (!wantsStream(request)) return reply(seen);
  return liveResponse({
    source: sourceOf(request, deviceId),
    channelId: id,
    audience: "everyone",
    look: () => seenAtDoor(db, id, deviceId, playTime(db)),
  });
}
