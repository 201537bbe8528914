import type { z } from "zod";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { isTooIntricate } from "@/lib/formats/bounded-json";

/** The ways in which a request can be turned away before any rule looks at it. */
const STATUS = {
  malformed: 400,
  signedOut: 401,
  crossSite: 403,
  notFound: 404,
  tooLarge: 413,
  tooFast: 429,
};
export type RequestRefusal = keyof typeof STATUS;

const MOST_JSON_BYTES = 1024 * 1024;
/** The largest question has under a thousand values. The limit stops zod from building thousands of errors. */
const MOST_JSON_VALUES = 5000;
/** Room for a question whose every part is at every limit, in the longest characters there are. */
export const MOST_QUESTION_BYTES = 16 * 1024 * 1024;
export const MOST_MOVE_BYTES = 64 * 1024;

export function reply(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store" } });
}

export function turnAway(code: RequestRefusal): Response {
  return reply(refuse(code), STATUS[code]);
}

export function askToWait(seconds: number): Response {
  const response = turnAway("tooFast");
  response.headers.set("Retry-After", String(seconds));
  return response;
}

/** Next makes this check for server actions, but not for routes. */
function isCrossSite({ headers }: Request): boolean {
  const origin = headers.get("origin");
  if (origin === null) return false;
  if (!URL.canParse(origin)) return true;
  const { host } = new URL(origin);
  return host !== headers.get("host") && host !== headers.get("x-forwarded-host");
}

/** The body of a write that came from one of our own pages, read no further than `mostBytes`. */
export async function readBody(
  request: Request,
  mostBytes: number,
): Promise<Result<Buffer, RequestRefusal>> {
  if (isCrossSite(request)) return refuse("crossSite");
  if (Number(request.headers.get("content-length")) > mostBytes) return refuse("tooLarge");
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > mostBytes) return refuse("tooLarge");
    chunks.push(next.value);
  }
  return ok(Buffer.concat(chunks));
}

export async function readJson<Value>(
  request: Request,
  schema: z.ZodType<Value>,
  mostBytes = MOST_JSON_BYTES,
): Promise<Result<Value, RequestRefusal>> {
  const body = await readBody(request, mostBytes);
  return body.ok ? parseJson(body.value.toString("utf8"), schema, MOST_JSON_VALUES) : body;
}

export function parseJson<Value>(
  json: string,
  schema: z.ZodType<Value>,
  mostValues: number,
): Result<Value, RequestRefusal> {
  if (isTooIntricate(json, mostValues)) return refuse("tooLarge");
  try {
    return ok(schema.parse(JSON.parse(json)));
  } catch {
    return refuse("malformed");
  }
}
