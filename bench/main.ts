import { cpus } from "node:os";
import { answerRoundTrip } from "./answers";
import { crashFigures } from "./crash/figures";
import { pressFigures } from "./desk/presses";
import { sortingFigures } from "./desk/sorting";
import { editFigures } from "./edits";
import { growthFigures } from "./growth/figures";
import { holdFigures } from "./holds/figures";
import { importScaling } from "./imports";
import { memoryFigures } from "./memory";
import { print } from "./report";
import type { Figure } from "./report";
import { roomFigures } from "./rooms";
import { inNewScene } from "./scene";
import { scriptSizes } from "./scripts";
import { solverFigures } from "./solver";
import { togetherFigures } from "./together/figures";
import { verdictSpeed } from "./verdicts";
import { waveFrames } from "./wave";

const BENCHES: Record<string, () => Promise<Figure[]>> = {
  answers: () => inNewScene(answerRoundTrip),
  crash: crashFigures,
  edits: () => inNewScene(editFigures),
  growth: growthFigures,
  holds: holdFigures,
  imports: importScaling,
  memory: () => inNewScene(memoryFigures),
  presses: pressFigures,
  rooms: () => inNewScene(roomFigures),
  scripts: () => inNewScene(scriptSizes),
  solver: solverFigures,
  sorting: sortingFigures,
  together: () => inNewScene(togetherFigures),
  verdicts: () => inNewScene(verdictSpeed),
  wave: () => inNewScene(waveFrames),
};

// `npm run bench -- answers` runs just that one.
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no part "${unknown}": choose from ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(1);
}
console.log(`Node.js ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, bench] of Object.entries(BENCHES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const figures = await bench();
  figures.forEach(print);
  if (figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
}
