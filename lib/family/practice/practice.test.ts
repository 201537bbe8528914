import { expect, test } from "vitest";
import { doubtingJudge, ROUND_OF_THREE, THREE_QUESTIONS } from "@/testing/close-answers";
import { encountersInPractice, practiceRules, summaryOfPractice } from "./practice";

const rules = practiceRules(doubtingJudge);
const setup = {
  playerId: "jo",
  quizId: "q",
  helps: [],
  quizzes: [THREE_QUESTIONS],
  markings: ["standard"],
  questions: ROUND_OF_THREE.questions,
};
const after = (state, move) =>
  rules.decide(state, move, "player", 0).value.reduce(rules.apply, state);
const onCard = (state, move) => after(state, { type: "round", move: { question: 0, ...move } });

test.each([
  ["yes?", 1, "right"],
  ["yes?", 0, "missed"],
  ["yes?", undefined, "missed"],
  ["no?", 1, "right"],
  ["no?", 0, "missed"],
])(
  "the close answer %s is held, and with %s marks from the player is %s",
  (typed, marks, outcome) => {
    const held = onCard(rules.start(setup), { type: "answer", typed });
    expect(rules.view(held, "player", 0)).toMatchObject({
      held: { answer: "secret" },
      marks: [false],
    });
    const decided = marks === undefined ? held : onCard(held, { type: "rule", marks });
    const finished = after(decided, { type: "finish" });
    expect(encountersInPractice(finished)).toMatchObject([{ outcome }]);
    expect(summaryOfPractice(finished).score).toBe(marks ?? 0);
  },
);
