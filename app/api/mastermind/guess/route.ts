import { historySchema } from "@/lib/mastermind/schema";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { turnAwayFlood } from "@/lib/server/http/flood-gate";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";
import { askForGuess } from "@/lib/server/mastermind/solver";

const MOST_BYTES = 16 * 1024;

/** The computer's next guess at a code that only the player knows. Nothing is stored. */
export async function POST(request: Request): Promise<Response> {
  const flood = turnAwayFlood("solving", request, await currentDevice());
  if (flood) return flood;
  const history = await readJson(request, historySchema, MOST_BYTES);
  if (!history.ok) return turnAway(history.refusal.code);
  return reply(await askForGuess(history.value.setup, history.value.rows));
}
