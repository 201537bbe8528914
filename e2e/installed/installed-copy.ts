import { spawn, spawnSync } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const IS_WINDOWS = process.platform === "win32";

/** Quizmaster as npm has installed it in `folder`, run by npx. */
export class InstalledCopy {
  private npx: ChildProcess | undefined;

  constructor(private readonly folder: string) {}

  /** A file of the package, as text. */
  read(path: string): string {
    return readFileSync(join(this.folder, "node_modules", "quizmaster", path), "utf8");
  }

  /** Every path in the package, with the hash of each file. */
  listing(): string[] {
    const root = join(this.folder, "node_modules", "quizmaster");
    return readdirSync(root, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => {
        const path = join(root, name);
        if (statSync(path).isDirectory()) return name;
        return `${name} ${createHash("sha256").update(readFileSync(path)).digest("hex")}`;
      });
  }

  /** Resolves to the link that creates the first account. */
  start(): Promise<URL> {
    // Never from a registry, where the name may be anybody's.
    const args = "--no-install quizmaster --host 127.0.0.1 --port 0 --data data".split(" ");
    const npx = spawn("npx", args, {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
      shell: IS_WINDOWS,
      detached: !IS_WINDOWS,
    });
    this.npx = npx;
    let output = "";
    return new Promise((resolve, reject) => {
      npx.once("exit", () => reject(new Error(`The server stopped:\n${output}`)));
      npx.stdout.on("data", (chunk) => {
        output += chunk;
        const link = /(http\S+first-account\S+)\s/.exec(output)?.[1];
        if (link) resolve(new URL(link));
      });
    });
  }

  /** As Ctrl-C does: npx and all that it has started. */
  async stop(): Promise<void> {
    const { npx } = this;
    this.npx = undefined;
    if (!npx?.pid || npx.exitCode !== null) return;
    const closed = once(npx, "close");
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(npx.pid), "/t", "/f"]);
    else process.kill(-npx.pid, "SIGINT");
    await closed;
  }
}
