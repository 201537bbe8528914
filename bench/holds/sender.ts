import { builtActions, encodeReply } from "@/e2e/access/entrances";

/** Sends requests as a browser would. A reply that lacks the `wanted` text fails the run. */
export class Sender {
  constructor(
    private readonly origin: string,
    private readonly cookie: string,
  ) {}

  async get(path: string, wanted = ""): Promise<void> {
    await this.send(path, {}, wanted);
  }

  async post(path: string, sent: object, wanted: string): Promise<void> {
    const body = sent instanceof Blob ? sent : JSON.stringify(sent);
    await this.send(path, { method: "POST", body }, wanted);
  }

  /** `name` is the action's file under app/, a space and the function's name. */
  async act(name: string, values: unknown[], wanted = '{"ok":true'): Promise<void> {
    const { id = "", path = "" } = builtActions().get(`app/${name}`) ?? {};
    const [headers, body] = [{ "next-action": id }, await encodeReply(values)];
    await this.send(path, { method: "POST", headers, body }, wanted);
  }

  /** Opens a live stream, and reads it until the server stops. */
  async follow(path: string): Promise<void> {
    const headers = { cookie: this.cookie, accept: "text/event-stream" };
    const { ok, body } = await fetch(this.origin + path, { headers });
    if (!ok) throw new Error(`${path} gave no stream.`);
    body?.pipeTo(new WritableStream()).catch(() => {});
  }

  private async send(path: string, init: RequestInit, wanted: string): Promise<void> {
    const headers = { ...init.headers, cookie: this.cookie, origin: this.origin };
    const response = await fetch(this.origin + path, { ...init, headers, redirect: "manual" });
    // A large file is not gathered, since that would hold up this process's own player.
    const text = wanted ? await response.text() : await response.body?.pipeTo(new WritableStream());
    if (!response.ok || !(text ?? "").includes(wanted))
      throw new Error(`${path}: ${response.status} ${text?.slice(0, 300)}`);
  }
}
