import { MOST_SORTED, sortingOrderSchema } from "@/lib/school/results/desk/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { parseJson, readBody, reply, turnAway } from "@/lib/server/http/requests";
import { sortAnswers } from "@/lib/server/judge/sorting";
import { playTime } from "@/lib/server/play/heartbeat";
import { sortingRequestFor } from "@/lib/server/school/results/sorting-request";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

const MOST_BYTES = 2 * 1024 * 1024;
const MOST_VALUES = 12 * MOST_SORTED;

/**
 * Groups one question's answers for the marking desk, and changes nothing. The page sends them, so
 * no attempt is replayed, and rulings that are still on their way are learnt from.
 */
export async function POST(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [db, author, { id }] = [database(), await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  const body = await readBody(request, MOST_BYTES);
  const order = body.ok ? parseJson(body.value.toString(), sortingOrderSchema, MOST_VALUES) : body;
  if (!order.ok) return turnAway(order.refusal.code);
  const room = findOwnRoom(db, author.id, id, playTime(db));
  const wanted = room && sortingRequestFor(db, room, order.value);
  return wanted ? reply(await sortAnswers(wanted)) : turnAway("notFound");
}
