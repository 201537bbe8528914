import { z } from "zod";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { turnAwayFlood } from "@/lib/server/http/flood-gate";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";
import { preview } from "@/lib/server/judge/previews";

const MOST_BYTES = 4 * 1024;
const typingSchema = z.object({ typed: z.string(), language: z.string().max(40) });

/** How typed algebra is read, as TeX. It knows no question, so it can give no answer away. */
export async function POST(request: Request): Promise<Response> {
  const flood = turnAwayFlood("previewing", request, await currentDevice());
  if (flood) return flood;
  const typing = await readJson(request, typingSchema, MOST_BYTES);
  if (!typing.ok) return turnAway(typing.refusal.code);
  return reply({ tex: await preview("algebra", typing.value) });
}
