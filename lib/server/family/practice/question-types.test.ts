import { expect, test } from "vitest";
import { summaryOfPractice } from "@/lib/family/practice/practice";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { findHousehold } from "@/lib/server/play/devices";
import { practicePlays, showPlays } from "@/lib/server/play/games";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { regularsOf } from "@/lib/server/show/contenders";
import { offeredQuizzes, startShow } from "@/lib/server/show/shows";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { learnersOn, startPractice } from "./practice";

function home(questions = SCIENCE_TEST) {
  const db = scratchDatabase();
  const visitor = { deviceId: "tablet", authorId: scratchAuthor(db) };
  const quizId = createQuiz(
    db,
    visitor.authorId,
    { ...newQuizSettings("Science", "en"), questions },
    0,
  );
  const sit = (helps = []) => {
    const id = startPractice(db, { who: { name: "Jo" }, quizId, helps }, visitor, 1).value;
    const look = () => practicePlays.look(db, id, "player", 2).view;
    const move = (made) => practicePlays.move(db, id, "player", made, 2).view;
    return { id, look, move };
  };
  return { db, visitor, quizId, sit };
}

test("practice asks every type, and only full marks count as known", () => {
  const { db, visitor, quizId, sit } = home();
  const { id, look, move } = sit();
  while (!look().isFinished) {
    const { step, question } = look().round;
    const right = SCIENCE_ANSWERS[SCIENCE_TEST.findIndex(({ text }) => text === question.text)];
    const typed = question.type === "gaps" ? ["melts", "sinks"] : right;
    const { held } = move({ type: "round", move: { type: "answer", question: step, typed } });
    if (question.type === "gaps") expect(held.outcome).toMatchObject({ kind: "partly", earned: 1 });
    if (question.type === "open")
      move({ type: "round", move: { type: "rule", question: step, marks: held.marks } });
    move({ type: "goOn", step: step + 1 });
  }
  expect(summaryOfPractice(practicePlays.state(db, id, 2))).toMatchObject({ score: 11, asked: 12 });
  const [jo] = learnersOn(db, visitor, offeredQuizzes(db, visitor.authorId, "all"), 2);
  expect([jo.missed.due, jo.met[quizId]]).toEqual([1, 12]);
  // Of those, the show's set-up counts only what a show could ask.
  expect(regularsOf(db, findHousehold(db, "tablet"), 2)[0].met[quizId]).toBe(6);
});

test("a player who is helped with choices gets them for a single gap too", () => {
  const parts = [{ answer: "melts", wrong: ["boils"] }];
  const { look, move } = home([{ ...BLANK_QUESTION, type: "gaps", text: "Ice ___.", parts }]).sit([
    "choices",
  ]);
  const choice = look().round.question.choices.indexOf("melts");
  expect(move({ type: "round", move: { type: "choose", question: 0, choice } }).marks).toEqual([
    true,
  ]);
});

test("a show offers and deals only what suits its clock, for one point each", () => {
  const { db, visitor, quizId } = home();
  expect(offeredQuizzes(db, visitor.authorId)).toMatchObject([{ questionCount: 6, leftOut: 6 }]);
  const plan = {
    contenders: [{ name: "Jo", occupation: "", quizId }],
    generalQuizId: quizId,
    seconds: 60,
  };
  const { rounds } = showPlays.state(db, startShow(db, plan, visitor, 1).value, 1);
  const dealt = rounds.flatMap(({ questions }) =>
    questions.map(({ type, marks }) => type ?? marks),
  );
  expect(dealt).toEqual(Array(6).fill(undefined));
});
