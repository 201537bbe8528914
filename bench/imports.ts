import { GCProfiler, getHeapStatistics } from "node:v8";
import writeXlsxFile from "write-excel-file/node";
import { planImport } from "@/lib/formats/plan";
import type { Naming } from "@/lib/formats/plan";
import { sift } from "@/lib/formats/sift";
import { readAnyFormat } from "@/lib/server/authoring/import/read-any";
import { apkgOf } from "@/testing/anki";
import { linesAt, pdfOf } from "@/testing/pdf";
import type { Words } from "@/testing/pdf";
import { median } from "./report";
import type { Figure } from "./report";

const [FEW, MANY] = [1000, 10_000];
const MOST_TIMES = 12;
const ROUNDS = 5;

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

/** Five lines for each question, with a star on the right option. */
function worksheetOf(table: string[][]): string[] {
  return table
    .slice(1)
    .flatMap(([text, ...options], at) => [
      `${at + 1}. ${text}`,
      ...["a)", "*b)", "c)", "d)"].map((letter, index) => `${letter} ${options[index]}`),
    ]);
}

/** Two columns of 55 lines on each page. */
function printed(lines: string[]): Uint8Array {
  const column = (x: number, from: number): Words[] => linesAt(x, 45, lines.slice(from, from + 55));
  const length = Math.ceil(lines.length / 110);
  return pdfOf(
    Array.from({ length }, (_, page) => [
      ...column(50, 110 * page),
      ...column(310, 110 * page + 55),
    ]),
  );
}

const FILES: Record<string, (table: string[][]) => Promise<Uint8Array>> = {
  CSV: async (table) => Buffer.from(table.map((row) => row.join(",")).join("\r\n")),
  xlsx: (table) => writeXlsxFile(table).toBuffer(),
  "a pasted worksheet": async (table) => Buffer.from(worksheetOf(table).join("\n")),
  PDF: async (table) => printed(worksheetOf(table)),
  apkg: async (table) =>
    apkgOf(
      table.slice(1).map((row) => ["Sums", ...row.slice(0, 2)]),
      "anki21b",
    ),
};

/** Memory is the total allocated, which unlike the peak does not depend on garbage collection. */
async function costOf(file: Uint8Array, size: number): Promise<Cost> {
  const collections = new GCProfiler();
  collections.start();
  const [heap, start] = [getHeapStatistics().used_heap_size, performance.now()];
  const read = await readAnyFormat(file);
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
    const rounds: { many: Cost; few: Cost }[] = [];
    while (rounds.length < ROUNDS) {
      rounds.push({ many: await costOf(large, MANY), few: await costOf(small, FEW) });
    }
    for (const [what, unit] of [
      ["Time", "ms"],
      ["Memory allocated", "MB"],
    ] as const) {
      const few = median(rounds.map((round) => round.few[unit]));
      const many = median(rounds.map((round) => round.many[unit]));
      figures.push({
        name: `${what} to read, sift and plan 10,000 questions of ${format}`,
        measured: `${many.toFixed(0)} ${unit}, ${(many / few).toFixed(1)} times`,
        baseline: `1,000 questions ${few.toFixed(1)} ${unit}`,
        target: { text: `at most ${MOST_TIMES} times`, met: many <= few * MOST_TIMES },
      });
    }
  }
  return figures;
}
