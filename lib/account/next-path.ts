export const LIBRARY_PATH = "/quizmaster";

const ANY_ORIGIN = "http://here.invalid";

/** Where to go after signing in: `wanted` if it is a path on this server, else the library. */
export function safeNextPath(wanted: unknown): string {
  if (typeof wanted !== "string" || !wanted.startsWith("/")) return LIBRARY_PATH;
  if (!URL.canParse(wanted, ANY_ORIGIN)) return LIBRARY_PATH;
  const { origin, pathname, search, hash } = new URL(wanted, ANY_ORIGIN);
  // "/.//elsewhere" parses to the path "//elsewhere", which a browser takes for another host.
  const isLocal = origin === ANY_ORIGIN && !pathname.startsWith("//");
  return isLocal ? pathname + search + hash : LIBRARY_PATH;
}
