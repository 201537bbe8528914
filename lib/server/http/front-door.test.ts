import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { expect, test } from "vitest";
import { HTTPS_HEADER, receive } from "./front-door";

function received(url: string, headers = {}) {
  const request = Object.assign(new IncomingMessage(new Socket()), { url, headers });
  receive(request, new ServerResponse(request), false);
  return request;
}

test.each(["/show?again=1", "*@other.invalid/", "*.other.invalid/", "http://other.invalid/"])(
  "a request for %s, put after the server's own address, still names this server",
  (url) => {
    const own = "http://localhost:3000";
    expect(new URL(own + received(url).url).origin).toBe(own);
  },
);

test("a proxy's word on HTTPS is hidden from Next, and outlasts Next's request to itself", () => {
  const { headers } = received("/", { "x-forwarded-proto": "https" });
  expect(headers).not.toHaveProperty("x-forwarded-proto");
  const again = received("/", { ...headers, "x-forwarded-proto": "http" });
  expect(again.headers).toHaveProperty(HTTPS_HEADER);
  expect(received("/", { "x-forwarded-proto": "http" }).headers).not.toHaveProperty(HTTPS_HEADER);
});
