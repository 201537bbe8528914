import { cpus } from "node:os";
import { Server } from "@/e2e/support/server";
import { openDatabase } from "@/lib/server/database";
import { answerRoundTrip } from "./answers";
import { importScaling } from "./imports";
import { print } from "./report";
import type { Figure } from "./report";
import { roomFigures } from "./rooms";
import type { Scene } from "./scene";
import { scriptSizes } from "./scripts";
import { solverFigures } from "./solver";
import { verdictSpeed } from "./verdicts";
import { waveFrames } from "./wave";

const BENCHES: Record<string, (scene: Scene) => Promise<Figure[]>> = {
  answers: answerRoundTrip,
  imports: importScaling,
  rooms: roomFigures,
  scripts: scriptSizes,
  solver: solverFigures,
  verdicts: verdictSpeed,
  wave: waveFrames,
};

// `npm run bench -- answers` runs just that one.
const wanted = process.argv.slice(2);
console.log(`Node.js ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
const server = await new Server().start();
const db = openDatabase(server.dataFolder, process.cwd());
try {
  for (const [name, bench] of Object.entries(BENCHES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const figures = await bench({ server, db });
    figures.forEach(print);
    if (figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
} finally {
  db.$client.close();
  await server.remove();
}
