import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, wantsStream } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { watchShow } from "@/lib/server/show/big-screens";

/** A show as the big screen sees it, once or as a stream. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [db, { id }, deviceId] = [database(), await params, await currentDevice()];
  const look = (): unknown => watchShow(db, id, deviceId, playTime(db));
  const seen = look();
  if (!seen) return turnAway("notFound");
  if (!wantsStream(request)) return reply(seen);
  const source = sourceOf(request, deviceId);
  return liveResponse({ source, channelId: id, audience: "watchers", look });
}
