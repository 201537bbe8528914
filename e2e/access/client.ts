import { expect } from "@playwright/test";
import type { Database } from "@/lib/server/database";
import type { Call, Caller, CallResult } from "./calls";
import { builtActions, encodeReply } from "./entrances";

async function firstMessage(response: Response): Promise<string> {
  let text = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.includes("\n\n")) break;
  }
  return text;
}

/** Sends requests as a browser would, and sees what each does to the database. */
export class Client {
  private readonly actions = builtActions();
  private known = { version: -1, tables: new Map<string, string>() };

  constructor(
    private readonly origin: string,
    private readonly db: Database,
    /** What a proxy in front of the server would add to a call. */
    private readonly forwarded: Record<string, string> = {},
  ) {}

  /** Read again only if this connection or another has written since. */
  private tables(): Map<string, string> {
    const sqlite = this.db.$client;
    const count = "select data_version + total_changes() from pragma_data_version";
    const version = Number(sqlite.prepare(count).pluck().get());
    if (version === this.known.version) return this.known.tables;
    const names = sqlite.prepare("select name from pragma_table_list where type = 'table'").pluck();
    const rowsOf = (name: string) => sqlite.prepare(`select * from "${name}"`).raw().all();
    const tables = new Map(
      (names.all() as string[]).map((name) => [name, JSON.stringify(rowsOf(name))]),
    );
    this.known = { version, tables };
    return tables;
  }

  /** Whatever is asked, the reply has the guarding headers and leads nowhere but to this server. */
  async request(path: string, init: RequestInit = {}): Promise<CallResult> {
    const before = this.tables();
    const response = await fetch(this.origin + path, { ...init, redirect: "manual" });
    const { status, headers } = response;
    const isStream = headers.get("content-type") === "text/event-stream";
    const text = await (isStream ? firstMessage(response) : response.text());
    const goesTo = headers.get("x-action-redirect") ?? headers.get("location") ?? "";
    const guards = {
      policy: /default-src 'self'.*frame-ancestors 'none'/.test(
        headers.get("content-security-policy") ?? "",
      ),
      framing: headers.get("x-frame-options"),
      sniffing: headers.get("x-content-type-options"),
      sharedWith: headers.get("access-control-allow-origin"),
      leadsTo: new URL(goesTo, this.origin).origin,
    };
    expect.soft(guards, path).toEqual({
      policy: true,
      framing: "DENY",
      sniffing: "nosniff",
      sharedWith: null,
      leadsTo: this.origin,
    });
    const changedTables = [...this.tables()]
      .filter(([name, rows]) => before.get(name) !== rows)
      .map(([name]) => name);
    return { status, headers, text, goesTo, changedTables };
  }

  async make(
    call: Call,
    caller: Caller,
    cookie: string,
    origin = this.origin,
  ): Promise<CallResult> {
    const sent = typeof call.body === "function" ? call.body(caller) : call.body;
    const headers = {
      ...this.forwarded,
      cookie,
      origin,
      accept: call.isStream ? "text/event-stream" : "*/*",
    };
    if (call.path !== undefined) {
      const isRaw = sent === undefined || typeof sent === "string" || sent instanceof Uint8Array;
      const [method] = call.entrance.split(" ");
      return this.request(call.path, {
        method,
        headers,
        body: isRaw ? sent : JSON.stringify(sent),
      });
    }
    const action = this.actions.get(call.entrance);
    if (!action) throw new Error(`The build has no ${call.entrance}.`);
    return this.request(action.path, {
      method: "POST",
      headers: { ...headers, "next-action": action.id },
      body: await encodeReply(sent),
    });
  }
}
