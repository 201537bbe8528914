import { parentPort } from "node:worker_threads";
import { describe, sampleAnswers } from "@/lib/judge/describe";
import { languageFor } from "@/lib/judge/languages";
import { statementIn } from "@/lib/judge/readings/expression/statement";
import { statementTex } from "@/lib/judge/readings/expression/tex";
import type { Asked } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { LIBRARIES } from "./libraries";

const PREVIEWS = {
  descriptions: (questions: Asked[]) => questions.map((asked) => describe(asked, LIBRARIES)),
  samples: ({ asked, marking }: { asked: Asked; marking: Marking }) =>
    sampleAnswers(asked, marking, LIBRARIES),
  algebra({ typed, language }: { typed: string; language: string }): string | undefined {
    const statement = statementIn(typed, { language: languageFor(language), libraries: LIBRARIES });
    return statement && statementTex(statement);
  },
};

export type Previews = typeof PREVIEWS;

parentPort?.on("message", ([name, subject]: [keyof Previews, never]) =>
  parentPort?.postMessage({ answer: PREVIEWS[name](subject) }),
);
