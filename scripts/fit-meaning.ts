// Fits the weights of lib/judge/meaning to a folder of labelled answers: npm run fit -- FOLDER [SET…]
// Each SET.jsonl has lines for `quizmaster judge`, with `accept` as true or false.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ComparedTrial } from "@/lib/judge/compared-trial";
import { schemeFor } from "@/lib/judge/judge";
import { isAccepted } from "@/lib/judge/judgements";
import { FEATURES } from "@/lib/judge/meaning/features";
import type { Features } from "@/lib/judge/meaning/features";
import { firstVerdict } from "@/lib/judge/rule";
import { RULES } from "@/lib/judge/rules";
import { byMeaning, ideaIn, isReadAsIdea } from "@/lib/judge/sentences/by-meaning";
import { verdictOnIdea } from "@/lib/judge/sentences/idea";
import { readerFor } from "@/lib/judge/sentences/perusal";
import type { Asked, Judgement } from "@/lib/judge/verdict";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { fitLogistic } from "./logistic";

interface Row extends Partial<Asked> {
  typed: string;
  accept?: unknown;
}

interface Example {
  set: string;
  /** All the answers to one question are in one fold. */
  fold: number;
  features: Features;
  isRight: boolean;
  /** What standard marking would say with these weights. */
  verdict(weights: Features | undefined): Judgement;
}

const [FOLDS, RIDGE] = [5, 0.005];
const NO_WORDS = new Set<never>();
const UNASKED = {
  question: "",
  answer: "",
  keywords: [],
  wrong: [],
  otherAnswers: [],
  language: "en",
};
const WEIGHTS_FILE = "lib/judge/meaning/weights.ts";

function readingOf(row: Row): Pick<Example, "features" | "verdict"> | undefined {
  const scheme = schemeFor({ ...UNASKED, ...row }, "standard", LIBRARIES);
  const trial = new ComparedTrial(scheme.asked, scheme, row.typed);
  const short = firstVerdict(RULES.standard, trial);
  const idea = ideaIn(trial, readerFor(trial), short, false);
  if (!idea) return undefined;
  const fixed = isReadAsIdea(trial, short) ? undefined : byMeaning(trial, short, false);
  // The text's words would fill the memory, and the fit needs none of them.
  Object.assign(idea.facts, {
    evidence: NO_WORDS,
    hints: NO_WORDS,
    wrong: idea.facts.wrong && NO_WORDS,
  });
  return {
    features: idea.facts.features,
    verdict: (weights) => fixed ?? verdictOnIdea(idea, weights),
  };
}

function examplesIn(file: string): Example[] {
  const questions = new Map<string | undefined, number>();
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines.flatMap((line) => {
    const row = JSON.parse(line) as Row;
    const number = questions.get(row.question) ?? questions.size;
    questions.set(row.question, number);
    const [set, reading] = [basename(file, ".jsonl"), readingOf(row)];
    if (typeof row.accept !== "boolean" || !reading) return [];
    return { set, fold: number % FOLDS, isRight: row.accept, ...reading };
  });
}

/** Each set counts alike, however many rows it has. */
function fit(examples: Example[]): Features {
  const sizes = new Map<string, number>();
  for (const { set } of examples) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  const samples = examples.map(({ set, features, isRight }) => ({
    values: FEATURES.map((name) => features[name]),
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
    const judgement = example.verdict(weightsFor(example));
    return { agrees: isAccepted(judgement) === example.isRight, close: judgement.close };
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
