import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { showPlays } from "@/lib/server/play/games";
import { listQuestions } from "@/lib/server/quiz/questions";
import { offeredQuizzes, startShow } from "@/lib/server/show/shows";
import { questions } from "@/lib/server/tables/quiz";
import { scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { familiarityOf, metCountsOf } from "./encounters";
import { membersOn } from "./members";

const texts = (topic, count) => Array.from({ length: count }, (_, n) => `${topic} ${n}?`);

test("a second evening repeats nothing that either player was asked or heard", () => {
  const db = scratchDatabase();
  const quizId = scratchQuiz(db, null, texts("Birds", 12));
  for (const topic of ["One", "Two"]) scratchQuiz(db, null, texts(topic, 6), { kind: "general" });
  expect(offeredQuizzes(db, undefined)[0]).toMatchObject({
    id: "all-general-en",
    questionCount: 12,
  });

  const evening = (names, now) => {
    const contenders = names.map((name) => ({ name, occupation: "", quizId }));
    const plan = { contenders, generalQuizId: "all-general-en", seconds: 10 };
    const playId = startShow(db, plan, { deviceId: "tv", authorId: undefined }, now).value;
    const move = (made) => showPlays.move(db, playId, "player", made, (now += 4000)).view;
    const asked = [];
    for (const [step, round] of [0, 1, undefined, 2, 3].entries()) {
      let view = round !== undefined && move({ type: "round", round, move: { type: "start" } });
      while (view && view.turn.round.status === "running") {
        asked.push(view.turn.round.question.text);
        view = move({
          type: "round",
          round,
          move: { type: "answer", question: view.turn.round.step, typed: "no" },
        });
      }
      move({ type: "moveOn", step });
    }
    return asked;
  };
  const first = evening(["Jo", "Sam"], 0);
  const [jo] = membersOn(db, "tv", 0);
  expect([first.length, metCountsOf(db, jo.playerId)[quizId]]).toEqual([12, 6]);
  expect(new Set([...first, ...evening(["sam", "JO"], 1e8)]).size).toBe(24);
  expect(membersOn(db, "tv", 0).map(({ name, portrait }) => [name, portrait])).toEqual([
    ["Jo", "fox"],
    ["Sam", "owl"],
  ]);
  expect(familiarityOf(db, jo.playerId, listQuestions(db, quizId)).size).toBe(12);

  // A question counts once however often it was met, and not at all once it is deleted.
  evening(["Jo", "Sam"], 2e8);
  expect(metCountsOf(db, jo.playerId)[quizId]).toBe(12);
  const [{ id }] = listQuestions(db, quizId);
  db.update(questions).set({ deletedAt: 1 }).where(eq(questions.id, id)).run();
  expect(metCountsOf(db, jo.playerId)[quizId]).toBe(11);
});
