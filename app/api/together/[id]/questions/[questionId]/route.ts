import { followLeader, isPublic } from "@/app/api/together/[id]/leader";
import { database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import { reply, turnAway } from "@/lib/server/http/requests";
import { playTime } from "@/lib/server/play/heartbeat";
import { seenChecking } from "@/lib/server/together/watching";

/** A past question's answers, for the host to mark again. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string; questionId: string }> },
): Promise<Response> {
  const [db, { id, questionId }] = [database(), await params];
  const leads = await followLeader(id);
  const seen =
    leads() && seenChecking(db, id, questionId, isPublic(request), playTime(db), newOnce());
  return seen ? reply(seen) : turnAway("notFound");
}
