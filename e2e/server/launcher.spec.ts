import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/test";

function quizmaster(args: string[], nodeArgs: string[] = []) {
  const command = [...nodeArgs, "bin/quizmaster.mjs", "--host", "127.0.0.1", ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8", timeout: 30_000 });
}

test("each reason for not starting gets one line that says what to do", async ({ server }) => {
  const file = join(server.dataFolder, "a-file");
  writeFileSync(file, "");
  const damaged = join(server.dataFolder, "damaged");
  mkdirSync(damaged);
  writeFileSync(join(damaged, "quizmaster.db"), "These are not the bytes of a database.");
  const oldNode =
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.4"})';

  const failures = [
    [
      quizmaster(["--port", String(server.port), "--data", server.dataFolder]),
      /is busy: stop .*`--port \d+`/,
    ],
    [
      quizmaster(["--port", "0", "--data", join(file, "data")]),
      /cannot be written to: choose another/,
    ],
    [quizmaster(["--port", "0", "--data", damaged]), /is damaged/],
    [quizmaster(["--port", "eighty"]), /"eighty" is not a port/],
    [quizmaster(["--prot", "80"]), /--prot.*--help/],
    [quizmaster(["dance"]), /no command "dance"/],
    [
      quizmaster(["--version"], ["--import", oldNode]),
      /needs Node.js 20.19 or newer and this is 18.20.4/,
    ],
  ] as const;
  for (const [{ status, stderr }, sentence] of failures) {
    expect(stderr).toMatch(sentence);
    expect(stderr.trim().split("\n")).toHaveLength(1);
    expect(status).toBe(1);
  }
});

test("it knows its version, answers for its health, and builds nothing twice", async ({
  server,
}) => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(quizmaster(["--version"]).stdout.trim()).toBe(version);
  expect((await fetch(`${server.loopback}/api/health`)).status).toBe(200);
  const again = spawnSync(process.execPath, ["scripts/start.mjs", "--version"], {
    encoding: "utf8",
  });
  expect(again.stdout.trim()).toBe(version);
});
