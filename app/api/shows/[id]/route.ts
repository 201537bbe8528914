import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { playTime } from "@/lib/server/heartbeat";
import { liveResponse, wantsStream } from "@/lib/server/live";
import { reply, turnAway } from "@/lib/server/requests";
import { watchShow } from "@/lib/server/show-screens";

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
  return liveResponse({ channelId: id, audience: "watchers", look });
}
