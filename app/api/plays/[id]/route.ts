import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { turnAwayFlood } from "@/lib/server/http/flood-gate";
import { announce } from "@/lib/server/http/live";
import { MOST_MOVE_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { withJudge } from "@/lib/server/judge/marking";
import { findPlay } from "@/lib/server/play/devices";
import { playsOf } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";

interface Context {
  params: Promise<{ id: string }>;
}

/** A room has routes of its own, even for a device with its controls, and so has a quiz night. */
const LED_ELSEWHERE = ["room", "together"];

/** The play as this device may see it. */
export async function GET(_request: Request, { params }: Context): Promise<Response> {
  const db = database();
  const play = findPlay(db, (await params).id, await currentDevice());
  if (!play?.role || LED_ELSEWHERE.includes(play.game)) return turnAway("notFound");
  return reply(playsOf(play.game).look(db, play.id, play.role, playTime(db)));
}

/** One move, in any game. */
export async function POST(request: Request, { params }: Context): Promise<Response> {
  const [db, deviceId] = [database(), await currentDevice()];
  const flood = turnAwayFlood("moves", request, deviceId);
  if (flood) return flood;
  const play = findPlay(db, (await params).id, deviceId);
  if (!play?.role || LED_ELSEWHERE.includes(play.game)) return turnAway("notFound");
  const store = playsOf(play.game);
  const move = await readJson(request, store.game.moveSchema, MOST_MOVE_BYTES);
  if (!move.ok) return turnAway(move.refusal.code);
  const { id, role } = play;
  const now = playTime(db);
  const seen = await withJudge(() => store.move(db, id, role, move.value, now));
  announce(play.id, "everyone");
  return reply(seen);
}
