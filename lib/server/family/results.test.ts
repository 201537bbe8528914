import { expect, test } from "vitest";
import { applyChange } from "@/lib/server/authoring/library/library";
import { sendToQuiz } from "@/lib/server/authoring/library/sending";
import { findPlay, grantRole, householdOf } from "@/lib/server/play/devices";
import { practicePlays, showPlays } from "@/lib/server/play/games";
import { listQuestions } from "@/lib/server/quiz/questions";
import { updateQuiz } from "@/lib/server/quiz/quizzes";
import { handControlsTo, watchShow } from "@/lib/server/show/big-screens";
import { startShow } from "@/lib/server/show/shows";
import type { ShowMove } from "@/lib/show/show";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { startPractice } from "./practice/practice";
import { resultsOfPractice, resultsOfShow } from "./results";

const ALL = { show: ["Secret?", "Known?"], practice: ["Secret?"] };
const ONLY_THE_PACK = { show: ["Known?"], practice: [] };

/** A finished show on a private quiz and a starter pack, and a finished practice on the quiz. */
function scene() {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const quizId = scratchQuiz(db, authorId, ["Secret?"]);
  const generalQuizId = scratchQuiz(db, null, ["Known?"]);
  const starter = { deviceId: "laptop", authorId };
  const answer = { type: "answer", question: 0, typed: "my guess" } as const;

  const contenders = [{ name: "Zed", occupation: "", quizId }];
  const showId = startShow(db, { contenders, generalQuizId, seconds: 60 }, starter, 0).value;
  const moveOn = (step: number): ShowMove => ({ type: "moveOn", step });
  const turn = (round: number): ShowMove[] => [
    { type: "round", round, move: { type: "start" } },
    { type: "round", round, move: answer },
  ];
  for (const move of [...turn(0), moveOn(0), moveOn(1), ...turn(1), moveOn(2)]) {
    showPlays.move(db, showId, "player", move, 0);
  }
  const practiceId = startPractice(db, { who: { name: "" }, quizId, helps: [] }, starter, 0).value;
  practicePlays.move(db, practiceId, "player", { type: "round", move: answer }, 0);
  practicePlays.move(db, practiceId, "player", { type: "finish" }, 0);

  const showFor = (deviceId?: string, readerId?: string) =>
    resultsOfShow(db, findPlay(db, showId, deviceId)!, readerId, 0)!;
  const readBy = (deviceId?: string, readerId?: string) => ({
    show: showFor(deviceId, readerId).view.turns.map(({ round }) => round.revealed[0].text),
    practice: resultsOfPractice(db, findPlay(db, practiceId, deviceId)!, readerId, 0).map(
      ({ text }) => text,
    ),
  });
  return { db, authorId, quizId, showId, showFor, readBy };
}

test("the address alone gives the scores, and nothing asked or typed in a private quiz", () => {
  const { db, showFor, readBy } = scene();
  expect(readBy()).toEqual(ONLY_THE_PACK);
  expect(readBy("other", scratchAuthor(db))).toEqual(ONLY_THE_PACK);
  expect(JSON.stringify(showFor())).not.toContain("Secret");
  expect(showFor()).toMatchObject({
    isWhole: false,
    view: { hasControls: false, scores: showFor("laptop").view.scores },
  });
});

test("the household and the quiz's author read everything", () => {
  const { authorId, showFor, readBy } = scene();
  expect([readBy("laptop"), readBy(undefined, authorId)]).toEqual([ALL, ALL]);
  expect(showFor("laptop")).toMatchObject({ isWhole: true, view: { hasControls: true } });
});

test("results open and close with the quiz, but never for those who played", () => {
  const { db, authorId, quizId, readBy } = scene();
  updateQuiz(db, quizId, { isOpen: true }, 0);
  expect(readBy()).toEqual(ALL);
  updateQuiz(db, quizId, { isOpen: false }, 0);
  expect(readBy()).toEqual(ONLY_THE_PACK);
  updateQuiz(db, quizId, { isOpen: true }, 0);
  applyChange(db, authorId, { type: "bin", quizId }, "", 0);
  expect([readBy(), readBy("laptop")]).toEqual([ONLY_THE_PACK, ALL]);
});

test("a question that is moved from an open quiz to a private one is closed too", () => {
  const { db, authorId, quizId, readBy } = scene();
  updateQuiz(db, quizId, { isOpen: true }, 0);
  const questionIds = listQuestions(db, quizId).map(({ id }) => id);
  sendToQuiz(db, authorId, { way: "move", questionIds, to: { newName: "Test" } }, 0);
  expect(readBy()).toEqual(ONLY_THE_PACK);
});

test("a guest with the controls has played, and a screen that was let in to watch has not", () => {
  const { db, showId, readBy } = scene();
  for (const deviceId of ["guest", "tv"]) householdOf(db, deviceId, 0);
  grantRole(db, showId, "tv", "screen");
  handControlsTo(db, showId, "guest", "player");
  expect(["guest", "laptop", "tv"].map((deviceId) => readBy(deviceId).show)).toEqual([
    ALL.show,
    ALL.show,
    ONLY_THE_PACK.show,
  ]);
  const sent = [watchShow(db, showId, "tv", 0), showPlays.look(db, showId, "screen", 0)];
  expect(JSON.stringify(sent)).not.toMatch(/Secret|my guess/);
});
