import { gridMoveSchema } from "@/lib/school/paper-marks/schema";
import { currentAuthor, followSignIn } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { sourceOf } from "@/lib/server/http/flood-gate";
import { liveResponse, wantsStream } from "@/lib/server/http/live";
import { MOST_MOVE_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { moveOnGrid } from "@/lib/server/school/paper-marks/grid-moves";
import { findOwnTest, seenGrid } from "@/lib/server/school/paper-marks/grid-view";
import { replayInTurns } from "@/lib/server/school/pupil/attempts";

interface Context {
  params: Promise<{ id: string }>;
}

/** The grid of a test's marks, once or as a stream. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const [author, locale, { id }] = [await currentAuthor(), await currentLocale(), await params];
  if (!author) return turnAway("signedOut");
  const db = database();
  const look = (): unknown => {
    const now = playTime(db);
    const room = findOwnTest(db, author.id, id, now);
    return room && seenGrid(db, room, locale, now);
  };
  const room = findOwnTest(db, author.id, id, playTime(db));
  if (!room) return turnAway("notFound");
  await replayInTurns(db, room);
  if (!wantsStream(request)) {
    const seen = look();
    return seen ? reply(seen) : turnAway("notFound");
  }
  const stillSignedIn = await followSignIn();
  return liveResponse({
    source: sourceOf(request, await currentDevice()),
    channelId: id,
    audience: "watchers",
    look: () => stillSignedIn() && look(),
  });
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  const move = await readJson(request, gridMoveSchema, MOST_MOVE_BYTES);
  if (!move.ok) return turnAway(move.refusal.code);
  const now = playTime(db);
  const room = findOwnTest(db, author.id, id, now);
  return room ? reply(moveOnGrid(db, room, move.value, now)) : turnAway("notFound");
}
