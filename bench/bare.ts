import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface BareServer {
  url: string;
  pid: number | undefined;
}

/** Runs the bare server in a process of its own, on the same disk as the app's data. */
export async function withBareServer<Value>(
  work: (bare: BareServer) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "quizmaster-"));
  const child = spawn(process.execPath, ["dist/bench/bare-server.js", join(folder, "bare.db")], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [port] = await once(child.stdout, "data");
    return await work({ url: `http://127.0.0.1:${Number(port)}`, pid: child.pid });
  } finally {
    if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
}
