import { teacherMoveSchema } from "@/lib/school/room/schema";
import { currentAuthor, followSignIn } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, newOnce, wantsStream } from "@/lib/server/http/live";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { replayInTurns } from "@/lib/server/school/pupil/attempts";
import { remark } from "@/lib/server/school/pupil/remarking";
import { watchRoom } from "@/lib/server/school/room/room-watching";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";

interface Context {
  params: Promise<{ id: string }>;
}

/** The teacher's view, once or as a stream. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  const room = findOwnRoom(db, author.id, id, playTime(db));
  if (!room) return turnAway("notFound");
  await replayInTurns(db, room);
  if (!wantsStream(request)) return reply(watchRoom(db, id, newOnce()));
  const stillSignedIn = await followSignIn();
  return liveResponse({
    source: sourceOf(request, await currentDevice()),
    channelId: id,
    audience: "watchers",
    // A stream outlives its request, and must not outlive the sign-in.
    look: (once) => stillSignedIn() && watchRoom(db, id, once),
  });
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  // Counting a pupil's late answers names each by its whole text, which outgrows a player's move.
  const move = await readJson(request, teacherMoveSchema);
  if (!move.ok) return turnAway(move.refusal.code);
  // The reply reads every attempt, and marking may be the first use of the room since a restart.
  const before = findOwnRoom(db, author.id, id, playTime(db));
  if (before) await replayInTurns(db, before);
  const make = (): Response => {
    const now = playTime(db);
    const room = findOwnRoom(db, author.id, id, now);
    if (!room) return turnAway("notFound");
    const refusal = moveAsTeacher(db, room, move.value, now);
    return reply({ ...watchRoom(db, id, newOnce()), refusal });
  };
  return move.value.type === "allow" ? remark(move.value.playerId, make) : make();
}
