import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { GRACE_MS } from "@/lib/play/round/round";
import { contentOf } from "@/lib/quiz/quiz";
import { mattersIn, waitingAmong } from "@/lib/school/results/matters";
import { sheetsOf } from "@/lib/school/results/results-sheets";
import { saveEdit } from "@/lib/server/authoring/editor/edits";
import { sendToQuiz } from "@/lib/server/authoring/library/sending";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, findQuiz, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { quizzes } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { amendQuestion } from "./amendments";
import { makeRevisionQuiz } from "./revision";
import { resultsOf } from "./room-results";

function scene(first = {}, plan = {}) {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const room = new ScratchRoom(db, authorId, plan, [
    { ...CAPITALS[0], ...first },
    ...CAPITALS.slice(1),
  ]).start();
  const results = () => resultsOf(db, room.current, "en", room.now);
  const { id: questionId, origin } = results().questions[0];
  const { quizId } = origin;
  return {
    db,
    authorId,
    room,
    results,
    questionId,
    quizId,
    stored: (inQuiz = quizId) => listQuestions(db, inQuiz)[0],
    rule: (typed, counts) => room.rule("Amsterdam", typed, Number(counts)),
    amend: (typed, amendment) =>
      amendQuestion(db, room.current, { questionId, typed, amendment }, 9000)?.code,
    revise: () => makeRevisionQuiz(db, room.current, "en", room.now),
  };
}

describe("results", () => {
  test("group the answers of every attempt, since a ruling can change which is best", () => {
    const homework = { opensAt: 1, closesAt: 1e7, timeZone: "UTC", attempts: 2 };
    const { room, results, rule } = scene({}, { homework, seconds: null });
    const jo = room.join("Jo").begin().play({ Peru: "Lima" });
    jo.move({ type: "handIn" });
    jo.begin(2).play({ Peru: "Lima", Amsterdam: "Tulip land" });
    expect(results().questions[0]).toMatchObject({
      right: 0,
      passed: 1,
      groups: [{ typed: "Tulip land" }],
    });
    rule("tulip land", true);
    expect(results().questions[0]).toMatchObject({
      right: 1,
      passed: 0,
      groups: [{ ruling: 1 }],
    });
  });

  test("leave out a removed pupil's answers", () => {
    const { room, results } = scene();
    const { playerId } = room.join("Rude").begin().play({ Amsterdam: "Bum" });
    room.teacher({ type: "remove", playerId, isRemoved: true });
    const { removed, ...marks } = results();
    expect(JSON.stringify(marks)).not.toMatch(/Rude|Bum/);
    expect(removed).toEqual([{ playerId, name: "Rude" }]);
  });

  test("put close answers and right late ones before the teacher, until they are decided", () => {
    const { room, results, rule } = scene({}, { seconds: 60 });
    for (const name of ["Jo", "Sam"])
      room.join(name).begin().play({ Amsterdam: "Netherlnds", Peru: "Quito" });
    const kim = room.join("Kim").begin();
    const { answer } = CAPITALS.find(({ text }) => text === kim.round.question.text);
    room.now += 60_000 + GRACE_MS;
    kim.move({ type: "answer", question: 0, typed: answer });
    const waiting = () => waitingAmong(mattersIn(results())).map(({ kind }) => kind);
    expect(waiting()).toEqual(["desk", "late"]);
    rule("Netherlnds", false);
    room.teacher({ type: "rule", covers: results().late[0].covers, counts: true });
    expect(waiting()).toEqual([]);
    expect(mattersIn(results()).filter(({ isRuled }) => isRuled)).toHaveLength(2);
  });

  test("are exported with names as text and points that add up to the mark", () => {
    const { room, results, rule } = scene();
    room.join("007").begin().play({ Amsterdam: "Tulip land", Denmark: "Copenhagen" });
    room.join("Away");
    rule("Tulip land", true);
    room.drop("Denmark");
    const { marks, typed, questions } = sheetsOf(results(), translatorFor("en"), "en");
    expect(marks.rows.slice(1)).toEqual([
      ["007", 1, 2, 50, 1, 1, 1, 0, ""],
      ["Away", "", "", "", "", 0, "", "", ""],
    ]);
    expect(marks.rows[0].at(-1)).toBe("3. (Dropped) What is the capital of Denmark?");
    expect(typed.rows[2]).toEqual(["007", "Tulip land", "(Passed)", "Copenhagen"]);
    expect(questions.rows[1].slice(3)).toEqual([1, 1, 100, "Tulip land", ""]);
  });
});

describe("carrying a ruling into the quiz", () => {
  test("adds a keyword once, and an editor that has the old version cannot overwrite it", () => {
    const { db, authorId, quizId, questionId, stored, amend } = scene();
    const old = stored();
    expect([amend("Holland", "addKeyword"), amend("holland.", "addKeyword")]).toEqual([
      undefined,
      "isKeyword",
    ]);
    expect(stored().keywords).toEqual(["Holland"]);
    const edit = {
      kind: "update",
      id: "e",
      questionId,
      base: old.version,
      content: contentOf(old),
    };
    expect(saveEdit(db, authorId, quizId, edit, 9001).refusal.code).toBe("changedElsewhere");
  });

  test("moves an answer between the wrong ones and the keywords, a step for each press", () => {
    const { stored, amend } = scene({ wrong: ["holland", "Belgium"] });
    amend("Holland", "makeKeyword");
    expect(stored()).toMatchObject({ keywords: ["Holland"], wrong: ["Belgium"] });
    amend("Holland", "dropKeyword");
    amend("Holland", "dropKeyword");
    expect(stored()).toMatchObject({ keywords: [], wrong: ["Belgium"] });
    amend("Holland", "addWrong");
    expect(stored().wrong).toEqual(["Belgium", "Holland"]);
  });

  test("refuses a full list, and to call the answer itself wrong", () => {
    const list = (length, word) => Array.from({ length }, (_, at) => word + at);
    const { amend } = scene({ keywords: list(20, "yes"), wrong: list(10, "no") });
    expect([
      amend("A", "addKeyword"),
      amend("A", "addWrong"),
      amend("the netherlands", "addWrong"),
    ]).toEqual(["keywordsFull", "wrongFull", "isTheAnswer"]);
  });

  test("follows a moved question, and leaves alone one with a new answer or a deleted one", () => {
    const { db, authorId, questionId, stored, amend } = scene();
    const moving = { way: "move", questionIds: [questionId], to: { newName: "Europe" } };
    const { quizId } = sendToQuiz(db, authorId, moving, 1).value;
    amend("Holland", "addKeyword");
    expect(stored(quizId).keywords).toEqual(["Holland"]);
    const content = { ...contentOf(stored(quizId)), answer: "Belgium" };
    saveEdit(
      db,
      authorId,
      quizId,
      { kind: "update", id: "e", questionId, base: stored(quizId).version, content },
      2,
    );
    expect(amend("Dutch", "addKeyword")).toBe("changed");
    saveEdit(db, authorId, quizId, { kind: "delete", id: "f", questionId, base: "e" }, 3);
    expect(amend("Dutch", "addKeyword")).toBe("gone");
  });

  test("leaves a starter pack alone", () => {
    const db = scratchDatabase();
    const task = { kind: "quiz", quizIds: [scratchQuiz(db, null, ["Really?"])], count: 1 };
    const { current } = new ScratchRoom(db, scratchAuthor(db), { task });
    const [{ id: questionId }] = resultsOf(db, current, "en", 0).questions;
    expect(
      amendQuestion(db, current, { questionId, typed: "aye", amendment: "addKeyword" }, 0),
    ).toEqual({ code: "pack" });
  });
});

describe("a revision quiz", () => {
  test("holds the missed questions, hardest first, with pictures and accepted answers", () => {
    const picture = { hash: "h", alt: "A canal", width: 4, height: 3 };
    const text = `Which country is Amsterdam in?${" Think of canals.".repeat(10)}`;
    const { db, authorId, room, rule, revise } = scene({ text, picture });
    room.join("Jo").begin().play({ Amsterdam: "Tulip land", Peru: "Lima" });
    room.join("Sam").begin().play({ Amsterdam: "Spain", Peru: "Lima" });
    rule("Tulip land", true);
    const id = revise().value;
    expect(findQuiz(db, id, changeableBy(authorId))).toMatchObject({
      name: "Capitals (revision)",
      isOpen: false,
      longQuestions: true,
    });
    expect(listQuestions(db, id)).toMatchObject([
      { answer: "Copenhagen" },
      { text, picture, keywords: ["Tulip land"] },
    ]);
  });

  test("is made once however often it is asked for, and anew once it is in the bin", () => {
    const { db, authorId, room, revise } = scene();
    expect(revise().refusal.code).toBe("nothingMissed");
    room.join("Jo").begin().play({});
    const id = revise().value;
    expect(revise().value).toBe(id);
    db.update(quizzes).set({ deletedAt: 1 }).where(eq(quizzes.id, id)).run();
    expect(revise().value).toBe(revise().value);
    expect(selectQuizzes(db, changeableBy(authorId))).toHaveLength(2);
  });
});
