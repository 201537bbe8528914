import type { Judge } from "@/lib/judge/verdict";
import type { RoundSetup } from "@/lib/play/round/round";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuizSnapshot } from "@/lib/quiz/quiz";

/** For tests: accepts a text that starts with "yes", and finds one that ends in "?" close. */
export const doubtingJudge: Judge = (_asked, typed) => ({
  verdict: typed.startsWith("yes") ? "accepted" : "wrong",
  close: typed.endsWith("?"),
  rule: "keyword",
});

const IDS = ["one", "two", "three"];

export const THREE_QUESTIONS: QuizSnapshot = {
  name: "Three",
  language: "en",
  questions: IDS.map((id) => ({ ...BLANK_QUESTION, id, text: `Number ${id}?`, answer: "secret" })),
};

export const ROUND_OF_THREE: RoundSetup = {
  questions: IDS.map((id) => ({ quiz: 0, id })),
  seconds: 60,
  passLimit: 3,
  marking: "standard",
};
