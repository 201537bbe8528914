import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true });

/** One request on a kept connection. `fetch` would add its own cost to both sides of a ratio. */
export function call(url: string, cookie = "", body?: unknown): Promise<string> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const headers = { cookie, origin: new URL(url).origin, "content-type": "application/json" };
    request(url, { agent, method, headers }, (response) => {
      let text = "";
      response.setEncoding("utf8");
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () =>
        response.statusCode === 200
          ? resolve(text)
          : reject(new Error(`${url}: ${response.statusCode}`)),
      );
    })
      .on("error", reject)
      .end(body === undefined ? undefined : JSON.stringify(body));
  });
}
