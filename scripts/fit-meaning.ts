// Fits the weights of lib/judge/meaning to a folder of labelled answers: npm run fit -- FOLDER [SET…]
// Each SET.jsonl has lines for `quizmaster judge`, with `accept`, or `made`: a label for each point.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FEATURES } from "@/lib/judge/meaning/features";
import type { Features } from "@/lib/judge/meaning/features";
import { factsOf, verdictOn } from "@/lib/judge/meaning/meaning";
import type { Facts } from "@/lib/judge/meaning/meaning";
import { TextReader } from "@/lib/judge/meaning/reader";
import { tongueFor } from "@/lib/judge/meaning/tongues/tongue";
import type { Claim } from "@/lib/judge/verdict";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { fitLogistic } from "./logistic";

interface Row extends Partial<Claim> {
  question: string;
  typed: string;
  language?: string;
  accept?: unknown;
  parts?: Partial<Claim>[];
  made?: boolean[];
}

interface Example {
  set: string;
  /** All the answers to one question are in one fold. */
  fold: number;
  facts: Facts;
  isRight: boolean;
}

const [FOLDS, RIDGE] = [5, 0.005];
const NO_WORDS = new Set<never>();
const WEIGHTS_FILE = "lib/judge/meaning/weights.ts";

function examplesIn(file: string): Example[] {
  const questions = new Map<string, number>();
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines.flatMap((line) => {
    const row = JSON.parse(line) as Row;
    const claims = (row.parts ?? [row]).map(({ answer = "", keywords = [], wrong = [] }) => ({
      answer,
      keywords,
      wrong,
    }));
    const reader = new TextReader(
      row.typed,
      row.question,
      claims,
      tongueFor(row.language ?? "en", LIBRARIES),
    );
    const number = questions.get(row.question) ?? questions.size;
    questions.set(row.question, number);
    return claims.flatMap((claim, at) => {
      const [isRight, facts] = [row.made?.[at] ?? row.accept, factsOf(claim, reader)];
      if (typeof isRight !== "boolean" || !facts) return [];
      // The text's words would fill the memory, and the fit needs none of them.
      const bare = {
        ...facts,
        evidence: NO_WORDS,
        hints: NO_WORDS,
        wrong: facts.wrong && NO_WORDS,
      };
      return { set: basename(file, ".jsonl"), fold: number % FOLDS, facts: bare, isRight };
    });
  });
}

/** Each set counts alike, however many rows it has. */
function fit(examples: Example[]): Features {
  const sizes = new Map<string, number>();
  for (const { set } of examples) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  const samples = examples.map(({ set, facts, isRight }) => ({
    values: FEATURES.map((name) => facts.features[name]),
    isTrue: isRight,
    weight: 1 / (sizes.get(set) ?? 1),
  }));
  const weights = fitLogistic(samples, RIDGE).map((weight) => Number(weight.toFixed(2)));
  return Object.fromEntries(FEATURES.map((name, at) => [name, weights[at]])) as Features;
}

function figuresOf(
  examples: Example[],
  weightsFor: (example: Example) => Features | undefined,
): string {
  const results = examples.map((example) => {
    const { isSaid, close } = verdictOn(example.facts, weightsFor(example));
    return { agrees: isSaid === example.isRight, close };
  });
  const sure = results.filter(({ close }) => !close);
  const percent = (part: unknown[], whole: unknown[]): string =>
    ((100 * part.length) / (whole.length || 1)).toFixed(1);
  return [
    `agreement ${percent(
      results.filter(({ agrees }) => agrees),
      results,
    )}`,
    `sure ${percent(sure, results)}`,
    `sure mistakes ${percent(
      sure.filter(({ agrees }) => !agrees),
      sure,
    )}`,
  ].join(", ");
}

const [folder, ...named] = process.argv.slice(2);
if (!folder) {
  console.error("Name a folder of labelled answers: npm run fit -- FOLDER [SET…]");
  process.exit(1);
}
const files = named.length > 0 ? named.map((set) => `${set}.jsonl`) : readdirSync(folder);
const all = files
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => examplesIn(join(folder, name)));
const weights = fit(all);
const byFold = Array.from({ length: FOLDS }, (_, fold) =>
  fit(all.filter((it) => it.fold !== fold)),
);
for (const set of new Set(all.map((example) => example.set))) {
  const [own, others] = [all.filter((it) => it.set === set), all.filter((it) => it.set !== set)];
  console.log(
    `${set}, ${own.length} labels\n  fitted:             ${figuresOf(own, () => weights)}`,
  );
  console.log(`  questions held out: ${figuresOf(own, ({ fold }) => byFold[fold])}`);
  const without = others.length > 0 ? fit(others) : undefined;
  if (without) console.log(`  set held out:       ${figuresOf(own, () => without)}`);
}
const lines = FEATURES.map((name) => `  ${name}: ${weights[name]},\n`).join("");
writeFileSync(
  WEIGHTS_FILE,
  `import type { Features } from "./features";\n\n/** Written by \`npm run fit\`. */\nexport const WEIGHTS: Features = {\n${lines}};\n`,
);
