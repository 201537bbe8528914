import { Agent, request } from "node:http";

// Idle connections close before the server's timeout, which could cut off a request.
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

export interface Reply {
  status: number | undefined;
  text: string;
}

/** One request on a kept connection. `fetch` would add its own cost to both sides of a ratio. */
export function exchange(url: string, cookie = "", body?: unknown): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const headers = { cookie, origin: new URL(url).origin, "content-type": "application/json" };
    request(url, { agent, method, headers }, (response) => {
      let text = "";
      response.setEncoding("utf8");
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => resolve({ status: response.statusCode, text }));
      response.on("error", reject);
    })
      .on("error", reject)
      .end(body === undefined ? undefined : JSON.stringify(body));
  });
}

/** The same, for a request that must succeed. */
export async function call(url: string, cookie = "", body?: unknown): Promise<string> {
  const { status, text } = await exchange(url, cookie, body);
  if (status !== 200) throw new Error(`${url}: ${status}`);
  return text;
}
