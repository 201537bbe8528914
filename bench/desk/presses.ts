import type { Figure } from "@/bench/report";
import { sortWith } from "@/lib/judge/learning/sort-answers";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { mark } from "@/lib/server/judge/marking";
import { CLASS_SIZE, classesIn } from "./rows";
import type { LabelledClass } from "./rows";
import { markClass } from "./teacher";
import type { Tally } from "./teacher";

const MOST_PRESSES = CLASS_SIZE / 3;

function tallyOf({ asked, answers }: LabelledClass): Tally {
  const scripts = answers.map((it) => ({ ...it, judgement: mark(asked, it.typed, "standard") }));
  return markClass(asked, scripts, (request) => sortWith(request, LIBRARIES));
}

function figuresOf(set: string, tallies: Tally[]): Figure[] {
  const sum = (name: keyof Tally): number => tallies.reduce((all, one) => all + one[name], 0);
  const mean = (name: keyof Tally): number => sum(name) / tallies.length;
  const share = (part: keyof Tally, whole: keyof Tally): string =>
    `${((100 * sum(part)) / Math.max(1, sum(whole))).toFixed(1)}% of ${sum(whole)}`;
  return [
    {
      name: `Presses to mark a class in ${set}, mean of ${tallies.length}`,
      measured: mean("presses").toFixed(1),
      baseline: `one press an answer ${CLASS_SIZE}; the judge's mistakes ${mean("mistakes").toFixed(1)}`,
      target: { text: `at most ${MOST_PRESSES}`, met: mean("presses") <= MOST_PRESSES },
    },
    {
      name: `Strays in ${set}`,
      measured: `${share("strays", "grouped")} in groups`,
      baseline: `${share("misproposed", "proposed")} in proposals`,
    },
  ];
}

/** The labelled answers are other people's, and so are not part of the project. */
export async function pressFigures(): Promise<Figure[]> {
  const folder = process.env.LABELLED_ANSWERS;
  if (folder) return classesIn(folder).flatMap(([set, all]) => figuresOf(set, all.map(tallyOf)));
  console.log("      Presses: skipped, since LABELLED_ANSWERS names no folder of labelled answers");
  return [];
}
