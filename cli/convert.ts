import { readFileSync } from "node:fs";
import { sift } from "@/lib/formats/sift";
import { planImport } from "@/lib/formats/plan";
import { readFile } from "@/lib/server/read-file";
import type { Command } from "./command";
import { Failure } from "./failure";

export const convert: Command = async ({ words: [path = ""] }) => {
  const read = await readFile(readFileSync(path));
  if (!read.ok) throw new Failure(read.refusal.code);
  const sifted = sift(read.value.quizzes, { longQuestions: true });
  const partName = (name: string, part: number): string => `${name} (part ${part})`;
  const plan = planImport(read.value.quizzes, sifted, {
    fallback: "Quiz",
    language: "en",
    partName,
  });
  const problems = sifted.unusable.map(({ place, reason }) => ({
    where: `${place.unit} ${place.number}`,
    reason: reason.code,
  }));
  console.log(JSON.stringify({ quizzes: plan.created, problems }, null, 2));
};
