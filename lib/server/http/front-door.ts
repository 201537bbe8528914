import type { IncomingMessage, ServerResponse } from "node:http";
import { newId } from "@/lib/server/ids";
import { SENDER_HEADER, senderOf } from "./sender";

/** Present on a request that came through a proxy over HTTPS. */
export const HTTPS_HEADER = "x-quizmaster-https";
const POLICY_HEADER = "content-security-policy";
/** Set here, since Next leaves the headers of its configuration off some redirects and errors. */
const GUARDS = new Map([
  ["X-Frame-Options", "DENY"],
  ["X-Content-Type-Options", "nosniff"],
  ["Referrer-Policy", "same-origin"],
]);

/**
 * Pages size things by `style` attributes, and previews hold their pictures as data. Nothing is
 * upgraded to https, which phones on a school's network do not have.
 */
function policyWith(nonce: string, isDev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${isDev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Next fails on a path with a stray "%", as in a cut-off link. This makes it a missing page. */
function withSoundPath(url: string): string {
  const [path = ""] = url.split("?");
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll("%", "_");
  }
}

/** Prepares each request before Next sees it: notes its sender, and sets the security headers. */
export function receive(request: IncomingMessage, response: ServerResponse, isDev: boolean): void {
  const { socket, headers, url = "/" } = request;
  // Next appends this to its own origin, so anything but a path could name another host.
  request.url = withSoundPath(url.startsWith("/") ? url : `/${url}`);
  // If Next saw the proxy's header, it would try to reach this plain http server over HTTPS.
  if (headers["x-forwarded-proto"] === "https") headers[HTTPS_HEADER] = "yes";
  delete headers["x-forwarded-proto"];
  const isBehindProxy = Boolean(process.env.QUIZMASTER_URL);
  headers[SENDER_HEADER] = senderOf(
    socket.remoteAddress,
    headers["x-forwarded-for"],
    isBehindProxy,
  );
  // Next reads the nonce from the request's header, and puts it on its own scripts.
  const policy = policyWith(newId(), isDev);
  headers[POLICY_HEADER] = policy;
  response.setHeader(POLICY_HEADER, policy);
  response.setHeaders(GUARDS);
}
