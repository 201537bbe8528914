import { ownRound } from "@/app/mastermind/own-round";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { turnAwayFlood } from "@/lib/server/http/flood-gate";
import { reply, turnAway } from "@/lib/server/http/requests";
import { askForReview } from "@/lib/server/mastermind/solver";
import { mastermindPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";

/** Each guess beside the solver's, only once the round is over. */
export async function GET(
  request: Request,
  context: { params: Promise<{ id: string }> },
): Promise<Response> {
  const flood = turnAwayFlood("solving", request, await currentDevice());
  if (flood) return flood;
  const db = database();
  const play = await ownRound((await context.params).id);
  const state = play && mastermindPlays.state(db, play.id, playTime(db));
  if (!state || !state.end) return turnAway("notFound");
  const { colours, duplicates } = state.setup;
  return reply(await askForReview({ colours, duplicates }, state.rows));
}
