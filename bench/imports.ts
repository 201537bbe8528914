import { GCProfiler, getHeapStatistics } from "node:v8";
import writeXlsxFile from "write-excel-file/node";
import { planImport } from "@/lib/formats/plan";
import type { Naming } from "@/lib/formats/plan";
import { readQuestions } from "@/lib/formats/read";
import { sift } from "@/lib/formats/sift";
import { median } from "./report";
import type { Figure } from "./report";

const [FEW, MANY] = [1000, 10_000];
const MOST_TIMES = 12;
const ROUNDS = 9;

const NAMING: Naming = {
  fallback: "Sums",
  locale: "en",
  takenNames: [],
};

interface Cost {
  ms: number;
  MB: number;
}

function tableOf(size: number): string[][] {
  const rows = Array.from({ length: size }, (_, row) => [
    `What is ${row} more than a dozen?`,
    ...[11, 12, 13, 14].map((added) => `It is ${row + added}`),
    "B",
  ]);
  return [["Question", "A", "B", "C", "D", "Correct"], ...rows];
}

const FILES: Record<string, (table: string[][]) => Promise<Uint8Array>> = {
  CSV: async (table) => Buffer.from(table.map((row) => row.join(",")).join("\r\n")),
  xlsx: (table) => writeXlsxFile(table).toBuffer(),
};

/** Memory is the total allocated, which unlike the peak does not depend on garbage collection. */
function costOf(file: Uint8Array, size: number): Cost {
  const collections = new GCProfiler();
  collections.start();
  const [heap, start] = [getHeapStatistics().used_heap_size, performance.now()];
  const read = readQuestions(file);
  const quizzes = read.ok ? read.value.quizzes : [];
  const { created } = planImport(quizzes, sift(quizzes, {}), NAMING);
  const [ms, grown] = [performance.now() - start, getHeapStatistics().used_heap_size - heap];
  const freed = collections
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  const count = created.flatMap((quiz) => quiz.questions).length;
  if (count !== size) throw new Error(`Only ${count} of ${size} rows were imported`);
  return { ms, MB: freed.reduce((sum, bytes) => sum + bytes, grown) / 1e6 };
}

export async function importScaling(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [format, write] of Object.entries(FILES)) {
    const [small, large] = [await write(tableOf(FEW)), await write(tableOf(MANY))];
    // The sizes alternate, so that a busy moment affects both alike.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      many: costOf(large, MANY),
      few: costOf(small, FEW),
    }));
    for (const [what, unit] of [
      ["Time", "ms"],
      ["Memory allocated", "MB"],
    ] as const) {
      const few = median(rounds.map((round) => round.few[unit]));
      const many = median(rounds.map((round) => round.many[unit]));
      figures.push({
        name: `${what} to read, sift and plan 10,000 rows of ${format}`,
        measured: `${many.toFixed(0)} ${unit}, ${(many / few).toFixed(1)} times`,
        baseline: `1,000 rows ${few.toFixed(1)} ${unit}`,
        target: { text: `at most ${MOST_TIMES} times`, met: many <= few * MOST_TIMES },
      });
    }
  }
  return figures;
}
