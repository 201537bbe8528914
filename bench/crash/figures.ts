import type { Figure } from "@/bench/report";
import { crashTest } from "./crash-test";

const KILLS = 100;
const SEED = 1;

export async function crashFigures(): Promise<Figure[]> {
  const report = await crashTest(KILLS, SEED);
  const { faults } = report;
  return [
    {
      name: `Lost, doubled or damaged in ${KILLS} kills`,
      measured: faults.join("; ") || "nothing",
      baseline: `${report.answers} answers, ${report.saves} of them in a test and ${report.led} in a game led from the front, and ${report.edits} edits acknowledged`,
      target: { text: "nothing", met: faults.length === 0 },
    },
    {
      name: "Kills that caught requests in flight",
      measured: String(report.killsInFlight),
      baseline: `${report.requestsCut} requests resent, ${report.resentThoughStored} of them answers or edits that were stored already`,
    },
  ];
}
