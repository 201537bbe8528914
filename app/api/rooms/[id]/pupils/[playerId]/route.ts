import { pupilMoveSchema } from "@/lib/school/room/schema";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf, turnAwayFlood } from "@/lib/server/http/flood-gate";
import { announce, liveResponse, wantsStream } from "@/lib/server/http/live";
import { MOST_MOVE_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { withJudge } from "@/lib/server/judge/marking";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { noteLeaving } from "@/lib/server/school/pupil/presence";
import { seenByPupil, visitRoom } from "@/lib/server/school/pupil/pupil-play";
import type { Visit } from "@/lib/server/school/pupil/pupil-play";
import { seatOn } from "@/lib/server/school/room/room-seats";

interface Context {
  params: Promise<{ id: string; playerId: string }>;
}

async function visitOf({ params }: Context): Promise<Visit> {
  const { id: roomId, playerId } = await params;
  return { roomId, playerId, deviceId: await currentDevice(), locale: await currentLocale() };
}

/** The pupil's view, once or as a stream. */
export async function GET(request: Request, context: Context): Promise<Response> {
  const [db, visit] = [database(), await visitOf(context)];
  const seen = visitRoom(db, visit, undefined, playTime(db));
  if (!seen) return turnAway("notFound");
  if (!wantsStream(request)) return reply(seen);
  return liveResponse({
    source: sourceOf(request, visit.deviceId),
    channelId: visit.roomId,
    audience: "everyone",
    look: (once) => seenByPupil(db, visit, playTime(db), once),
    onClose() {
      // A device that lost its seat notes no leaving, since the pupil is then on another.
      const seat = db.$client.open && seatOn(db, visit.roomId, visit.deviceId);
      if (seat) noteLeaving({ roomId: visit.roomId, playerId: seat.playerId });
      announce(visit.roomId, "watchers");
    },
  });
}

export async function POST(request: Request, context: Context): Promise<Response> {
  const [db, visit] = [database(), await visitOf(context)];
  const flood = turnAwayFlood("moves", request, visit.deviceId);
  if (flood) return flood;
  const move = await readJson(request, pupilMoveSchema, MOST_MOVE_BYTES);
  if (!move.ok) return turnAway(move.refusal.code);
  const now = playTime(db);
  const seen = await withJudge(() => visitRoom(db, visit, move.value, now));
  return seen ? reply(seen) : turnAway("notFound");
}
