import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { collect } from "@/lib/common/collect";
import type { Asked } from "@/lib/judge/verdict";

/** A line for `quizmaster judge`, with a person's verdict. */
interface Row extends Partial<Asked> {
  typed: string;
  accept?: unknown;
}

export interface LabelledClass {
  asked: Asked;
  answers: { typed: string; isRight: boolean }[];
}

export const CLASS_SIZE = 30;

function classesOf(rows: Row[]): LabelledClass[] {
  const { question = "", answer = "", keywords = [], wrong = [], language = "en" } = rows[0] ?? {};
  const asked = { question, answer, keywords, wrong, otherAnswers: [], language };
  const answers = rows.map(({ typed, accept }) => ({ typed, isRight: accept === true }));
  return Array.from({ length: Math.floor(rows.length / CLASS_SIZE) }, (_, at) => ({
    asked,
    answers: answers.slice(at * CLASS_SIZE, (at + 1) * CLASS_SIZE),
  }));
}

/** Each SET.jsonl that has enough answers to one question, cut into classes in the file's order. */
export function classesIn(folder: string): [set: string, classes: LabelledClass[]][] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  return files.sort().flatMap((file) => {
    const rows = readFileSync(join(folder, file), "utf8")
      .split("\n")
      .filter((line) => line.trim() !== "")
      .map((line) => JSON.parse(line) as Row)
      .filter(({ accept }) => typeof accept === "boolean");
    const questions = collect(rows, ({ question, answer }) => JSON.stringify([question, answer]));
    const classes = [...questions.values()].flatMap(classesOf);
    return classes.length > 0 ? [[basename(file, ".jsonl"), classes]] : [];
  });
}
