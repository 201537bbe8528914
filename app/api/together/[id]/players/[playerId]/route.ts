import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf, turnAwayFlood } from "@/lib/server/http/flood-gate";
import { liveResponse, wantsStream } from "@/lib/server/http/live";
import { MOST_MOVE_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { withJudge } from "@/lib/server/judge/marking";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenOnPhone, visitGame } from "@/lib/server/together/phones";
import type { PhoneVisit } from "@/lib/server/together/phones";
import { phoneMoveSchema } from "@/lib/together/schema";

interface Context {
  params: Promise<{ id: string; playerId: string }>;
}

async function visitOf({ params }: Context): Promise<PhoneVisit> {
  const { id: roomId, playerId } = await params;
  return { roomId, playerId, deviceId: await currentDevice() };
}

/** The player's view, once or as a stream. */
export async function GET(request: Request, context: Context): Promise<Response> {
  const [db, visit] = [database(), await visitOf(context)];
  const seen = visitGame(db, visit, undefined, playTime(db));
  if (!seen) return turnAway("notFound");
  if (!wantsStream(request)) return reply(seen);
  return liveResponse({
    source: sourceOf(request, visit.deviceId),
    channelId: visit.roomId,
    audience: "everyone",
    look: (once) =>
      seenOnPhone(
        db,
        visit,
        once("now", () => playTime(db)),
        once,
      ),
  });
}

export async function POST(request: Request, context: Context): Promise<Response> {
  const [db, visit] = [database(), await visitOf(context)];
  const flood = turnAwayFlood("moves", request, visit.deviceId);
  if (flood) return flood;
  const move = await readJson(request, phoneMoveSchema, MOST_MOVE_BYTES);
  if (!move.ok) return turnAway(move.refusal.code);
  const now = playTime(db);
  const seen = await withJudge(() => visitGame(db, visit, move.value, now));
  return seen ? reply(seen) : turnAway("notFound");
}
