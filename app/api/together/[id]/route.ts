import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf, turnAwayFlood } from "@/lib/server/http/flood-gate";
import { liveResponse, newOnce, wantsStream } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { moveAsHost } from "@/lib/server/together/hosting";
import { seenByHost } from "@/lib/server/together/watching";
import { hostMoveSchema } from "@/lib/together/schema";
import { followLeader, isPublic } from "./leader";

interface Context {
  params: Promise<{ id: string }>;
}

/** The host's view, once or as a stream. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const [db, { id }] = [database(), await params];
  const leads = await followLeader(id);
  const look = (once: Once): unknown =>
    leads() ? seenByHost(db, id, isPublic(request), playTime(db), once) : undefined;
  const seen = look(newOnce());
  if (!seen) return turnAway("notFound");
  if (!wantsStream(request)) return reply(seen);
  const source = sourceOf(request, await currentDevice());
  return liveResponse({ source, channelId: id, audience: "watchers", look });
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const [db, { id }] = [database(), await params];
  const leads = await followLeader(id);
  if (!leads()) return turnAway("notFound");
  const flood = turnAwayFlood("moves", request, await currentDevice());
  if (flood) return flood;
  const move = await readJson(request, hostMoveSchema);
  if (!move.ok) return turnAway(move.refusal.code);
  const now = playTime(db);
  const refusal = moveAsHost(db, id, move.value, now);
  const seen = seenByHost(db, id, isPublic(request), now, newOnce());
  return seen ? reply({ ...seen, refusal }) : turnAway("notFound");
}
