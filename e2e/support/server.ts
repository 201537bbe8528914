import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The production server, as a user starts it, on loopback and with a data folder of its own. */
export class Server {
  readonly dataFolder = mkdtempSync(join(tmpdir(), "quizmaster-"));
  port = 0;
  /** All that the latest start has printed. */
  output = "";
  /** As the first start printed it. It serves again whenever there is no account. */
  firstAccountPath: string | undefined;
  private process: ChildProcess | undefined;

  constructor(private readonly nodeOptions: string[] = []) {}

  get isRunning(): boolean {
    return this.process?.exitCode === null;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  /** For Node. Browsers use `address`. */
  get loopback(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Plain http under a name that is not localhost. The test browser maps it to loopback. */
  get address(): string {
    return `http://quiz.test:${this.port}`;
  }

  /** The first start takes any free port, and later ones the same again. */
  async start(): Promise<this> {
    const args = ["--host", "127.0.0.1", "--port", String(this.port), "--data", this.dataFolder];
    const child = spawn(process.execPath, [...this.nodeOptions, "bin/quizmaster.mjs", ...args], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;
    this.output = "";
    this.port = await new Promise<number>((resolve, reject) => {
      child.once("exit", () => reject(new Error(`The server stopped:\n${this.output}`)));
      child.stdout.on("data", (chunk) => {
        this.output += chunk;
        const port = /On this computer: +http:\S+:(\d+)/.exec(this.output)?.[1];
        if (port) resolve(Number(port));
      });
    });
    this.firstAccountPath ??= /\/quizmaster\/first-account\S+/.exec(this.output)?.[0];
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
