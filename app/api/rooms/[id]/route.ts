import { teacherMoveSchema } from "@/lib/room/schema";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/heartbeat";
import { liveResponse, newOnce, wantsStream } from "@/lib/server/live";
import { MOST_MOVE_BYTES, readJson, reply, turnAway } from "@/lib/server/requests";
import { watchRoom } from "@/lib/server/room-watching";
import { findOwnRoom } from "@/lib/server/rooms";
import { currentAuthor } from "@/lib/server/sign-in";
import { moveAsTeacher } from "@/lib/server/teacher-moves";

interface Context {
  params: Promise<{ id: string }>;
}

/** The teacher's view, once or as a stream. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  if (!findOwnRoom(db, author.id, id, playTime(db))) return turnAway("notFound");
  if (!wantsStream(request)) return reply(watchRoom(db, id, newOnce()));
  return liveResponse({
    channelId: id,
    audience: "watchers",
    look: (once) => watchRoom(db, id, once),
  });
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  const move = await readJson(request, teacherMoveSchema, MOST_MOVE_BYTES);
  if (!move.ok) return turnAway(move.refusal.code);
  const now = playTime(db);
  const room = findOwnRoom(db, author.id, id, now);
  if (!room) return turnAway("notFound");
  const refusal = moveAsTeacher(db, room, move.value, now);
  return reply({ ...watchRoom(db, id, newOnce()), refusal });
}
