import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { Grade } from "@/lib/play/marks/grade";
import { toldToJudge } from "@/lib/play/marks/kept";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Reach } from "@/lib/play/marks/ruling";
import { BLANK_QUESTION, contentOf, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasUntoldParts } from "@/lib/school/results/answered";
import { removeAccount } from "@/lib/server/account/account-removal";
import { saveEdit } from "@/lib/server/authoring/editor/edits";
import {
  countRulings,
  listRulings,
  removeRulings,
} from "@/lib/server/authoring/editor/kept-rulings";
import { tryAnswer } from "@/lib/server/authoring/editor/trials";
import { sendToQuiz } from "@/lib/server/authoring/library/sending";
import { newId } from "@/lib/server/ids";
import { loadPacks } from "@/lib/server/quiz/packs";
import { listQuestions } from "@/lib/server/quiz/questions";
import { createQuiz, findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { erase } from "@/lib/server/school/classes/erasure";
import { markedIn } from "@/lib/server/school/pupil/attempts";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { groups } from "@/lib/server/tables/play";
import { quizzes } from "@/lib/server/tables/quiz";
import { classes } from "@/lib/server/tables/school";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { keptWith } from "./recalling";

const TYPED = { text: "Which country is Amsterdam in?", answer: "The Netherlands" };
const OPEN = { type: "open", text: "How would you make the test fair?", marks: 3 } as const;
const GAPS: Partial<QuestionContent> = {
  type: "gaps",
  text: "Ice ___ at 0 °C, and water ___ at 100 °C.",
  parts: [{ answer: "melts" }, { answer: "boils" }],
};
const POINTS: Partial<QuestionContent> = {
  type: "points",
  text: "What does a seed need?",
  parts: [{ answer: "water" }, { answer: "warmth" }],
};

/** A quiz of one question, whose rooms are opened one after another. */
class Scene {
  readonly db = scratchDatabase();
  ownerId = scratchAuthor(this.db);
  quizId: string;
  classId: string | undefined;
  private now = 0;

  constructor(content: Partial<QuestionContent> = TYPED) {
    const questions = [{ ...BLANK_QUESTION, ...content }];
    const quiz = { ...newQuizSettings("Quiz", "en"), questions };
    this.quizId = createQuiz(this.db, this.ownerId, quiz, 0);
  }

  get question() {
    const [question] = listQuestions(this.db, this.quizId);
    if (!question) throw new Error("The quiz is empty.");
    return question;
  }

  get place() {
    return { ownerId: this.ownerId, quizId: this.quizId, questionId: this.question.id };
  }

  get rows() {
    return this.db.select().from(keptRulings).all();
  }

  open(kind: "test" | "quiz" = "test"): ScratchRoom {
    const task = { kind, quizIds: [this.quizId], count: 1, isShuffled: false };
    const plan = { task, ...(this.classId && { classId: this.classId }) };
    return new ScratchRoom(this.db, this.ownerId, plan, [], (this.now += 60_000)).start();
  }

  /** One more pupil gives this answer. */
  answer(room: ScratchRoom, ...given: string[]): { grade: Grade; covers: Reach; playerId: string } {
    const pupil = room
      .join(`Sam ${markedIn(this.db, room.current, room.now).length}`, newId(), true)
      .begin();
    if (room.current.state.task.kind === "test") pupil.save(0, ...given);
    else pupil.move({ type: "answer", question: 0, typed: given.join() });
    const { playerId } = pupil;
    const attempt = markedIn(this.db, room.current, room.now).find(
      (one) => one.playerId === playerId,
    );
    const outcome = attempt?.outcomes[0];
    if (!outcome || !isResponse(outcome)) throw new Error("It was not answered.");
    const covers = { questionId: this.question.id, wording: outcome.wording };
    return { grade: outcome.grade, covers: { ...covers, attemptId: attempt.attemptId }, playerId };
  }

  /** A new room, in which everybody who gives this answer gets these marks. */
  ruled(typed: string, marks: number): ScratchRoom {
    const room = this.open();
    const { attemptId, ...covers } = this.answer(room, typed).covers;
    room.teacher({ type: "rule", covers, marks });
    return room;
  }

  next(...given: string[]): Grade {
    return this.answer(this.open(), ...given).grade;
  }

  edit(changes: Partial<QuestionContent>): void {
    const { id: questionId, version: base } = this.question;
    const content = { ...contentOf(this.question), ...changes };
    const edit = { kind: "update", id: newId(), questionId, base, content } as const;
    saveEdit(this.db, this.ownerId, this.quizId, edit, this.now);
  }
}

describe("the next room", () => {
  test("gives the same wording the same marks, in a test and in a race", () => {
    const scene = new Scene();
    scene.ruled("Tulipland", 1);
    const kept = { marks: 1, rule: "kept", close: false };
    expect(scene.next("tulipland.")).toMatchObject(kept);
    expect(scene.answer(scene.open("quiz"), "TULIPLAND").grade).toMatchObject(kept);
    expect(scene.next("Belgium").marks).toBe(0);
  });

  test("marks an open answer as one pupil's was, which their own room does not", () => {
    const scene = new Scene(OPEN);
    const room = scene.open();
    const { covers, playerId } = scene.answer(room, "Use the same towel");
    room.teacher({ type: "adjust", covers, marks: 2, comment: "Good, Sam" });
    expect(scene.answer(room, "Use the same towel").grade.rule).toBe("unmarked");
    expect(scene.next("use the same towel")).toMatchObject({ marks: 2, close: false });
    const stored = JSON.stringify(scene.rows);
    for (const personal of ["Good, Sam", "Sam 0", playerId, covers.attemptId])
      expect(stored).not.toContain(personal);
  });

  test("ticks the same points, and tells the judge of each", () => {
    const scene = new Scene(POINTS);
    const room = scene.open();
    const { covers } = scene.answer(room, "a cosy spot");
    room.teacher({ type: "adjust", covers, marks: 1, parts: [false, true] });
    expect(scene.next("A cosy spot")).toMatchObject({
      marks: 1,
      parts: [false, true],
      close: false,
    });
    const kept = keptWith(scene.db, scene.ownerId, scene.question);
    expect([0, 1].map((part) => toldToJudge(scene.question, kept, part))).toEqual([
      [{ typed: "a cosy spot", right: false }],
      [{ typed: "a cosy spot", right: true }],
    ]);
  });

  test("gives a part of a ticked answer none of its points, and leaves it to the teacher", () => {
    const parts = ["for energy", "for growth", "to repair cells"].map((answer) => ({ answer }));
    const scene = new Scene({ ...POINTS, text: "Why do animals need food?", marks: 2, parts });
    const [room, ticks] = [scene.open(), [true, true, false]];
    const { covers } = scene.answer(room, "so they can move and so they get bigger");
    room.teacher({ type: "adjust", covers, marks: 2, parts: ticks });
    for (const part of ["so they can move", "so they get bigger"])
      expect(scene.next(part)).toMatchObject({ marks: 0, close: true });
    expect(scene.next("so that they can move and get bigger").parts).toEqual(ticks);
  });

  test("takes a gap's ruling for that gap alone, and can overrule it", () => {
    const scene = new Scene(GAPS);
    const [first, questionId] = [scene.open(), scene.question.id];
    const covers = { questionId, part: 0, wording: "puddles" };
    scene.answer(first, "Puddles", "boils");
    first.teacher({ type: "rule", covers, marks: 1 });
    const second = scene.open();
    expect(scene.answer(second, "puddles", "puddles").grade.parts).toEqual([true, false]);
    second.teacher({ type: "rule", covers, marks: 0 });
    expect(scene.answer(second, "puddles", "boils").grade.parts).toEqual([false, true]);
    expect(scene.next("puddles", "boils").parts).toEqual([false, true]);
  });

  test("says nothing of the gaps where the marks were given for the whole answer", () => {
    const scene = new Scene(GAPS);
    const first = scene.open();
    first.teacher({
      type: "adjust",
      covers: scene.answer(first, "boils", "melts").covers,
      marks: 1,
    });
    const second = scene.open();
    const { covers } = scene.answer(second, "boils", "melts");
    second.teacher({
      type: "rule",
      covers: { questionId: covers.questionId, part: 0, wording: "boils" },
      marks: 1,
    });
    const outcomes = markedIn(scene.db, second.current, second.now).flatMap((one) => one.outcomes);
    expect(outcomes).toMatchObject([{ earned: 1 }]);
    expect(outcomes.map(hasUntoldParts)).toEqual([true]);
  });

  test("starts from each ruling of a press at the desk, until that is undone", () => {
    const scene = new Scene(OPEN);
    const room = scene.open();
    const reaches = ["Same towel", "Equal water"].map((typed) => scene.answer(room, typed).covers);
    const press = (marks: number | null) =>
      room.teacher({
        type: "adjustAll",
        adjustments: reaches.map((covers) => ({ covers, marks })),
      });
    press(2);
    expect([scene.next("same towel").marks, scene.next("equal water").marks]).toEqual([2, 2]);
    press(null);
    expect(scene.rows).toEqual([]);
  });

  test("carries a lone gap's ruling from a test to a race", () => {
    const scene = new Scene({ type: "gaps", text: "Ice ___.", parts: [{ answer: "melts" }] });
    const room = scene.open();
    scene.answer(room, "puddles");
    const covers = { questionId: scene.question.id, part: 0, wording: "puddles" };
    room.teacher({ type: "rule", covers, marks: 1 });
    expect(scene.answer(scene.open("quiz"), "puddles").grade.marks).toBe(1);
    expect(scene.next("puddles")).toMatchObject({ marks: 1, parts: [true] });
  });

  test("keeps a ruling on Co off CO", () => {
    const scene = new Scene({ text: "What is the formula of carbon monoxide?", answer: "CO" });
    scene.ruled("Co", 0);
    expect([scene.next("CO").marks, scene.next("Co").rule]).toEqual([1, "kept"]);
  });

  test("judges other wordings by the rulings", () => {
    const scene = new Scene({ text: "Why does metal feel cold?", answer: "It conducts heat" });
    const like = "the warmth leaves your fingers quickly";
    const before = scene.next(like);
    scene.ruled("warmth leaves your fingers quickly", 1);
    expect([before.marks, scene.next(like).marks]).toEqual([0, 1]);
  });

  test("follows the latest ruling, and the one before once that is undone", () => {
    const scene = new Scene();
    scene.ruled("Tulipland", 1);
    const second = scene.ruled("Tulipland", 0);
    expect(scene.next("Tulipland")).toMatchObject({ marks: 0, rule: "kept" });
    second.rule("Amsterdam", "Tulipland");
    expect(scene.next("Tulipland").marks).toBe(1);
  });

  test("marks all its pupils alike, whatever is ruled elsewhere meanwhile", () => {
    const scene = new Scene();
    const underWay = scene.open();
    scene.ruled("Tulipland", 1);
    expect(scene.answer(underWay, "Tulipland").grade.marks).toBe(0);
  });

  test("keeps the marks when a pupil is marked again, or the ruling is removed", () => {
    const scene = new Scene();
    scene.ruled("Tulipland", 1);
    const room = scene.open();
    const { playerId } = scene.answer(room, "Tulipland");
    room.teacher({ type: "allow", playerId, extraTime: false, forgiving: true });
    removeRulings(scene.db, scene.place);
    expect(markedIn(scene.db, room.current, room.now)[0]?.score).toBe(1);
    room.teacher({ type: "allow", playerId, extraTime: false, forgiving: false });
    expect(markedIn(scene.db, room.current, room.now)[0]?.score).toBe(1);
  });

  test.each([
    { text: "Which country is Brussels in?" },
    { answer: "Belgium" },
    { marks: 2 },
    { wrong: ["Tulipland"] },
  ])("leaves a ruling out after the edit %j", (changes) => {
    const scene = new Scene();
    scene.ruled("Tulipland", 1);
    scene.edit(changes);
    expect(scene.next("Tulipland").marks).toBe(0);
    expect(listRulings(scene.db, scene.place)).toMatchObject([{ isUsed: false }]);
  });

  test("still overrules a keyword after an edit that changes nothing that is asked", () => {
    const scene = new Scene({ ...TYPED, keywords: ["Holland"] });
    scene.ruled("Holland", 0);
    scene.edit({ note: "Holland is a part of it.", wrong: ["Belgium"] });
    expect(scene.next("Holland")).toMatchObject({ marks: 0, rule: "kept" });
  });

  test("uses the latest 200", () => {
    const scene = new Scene();
    scene.ruled("Tulipland", 1);
    const more = scene.rows.flatMap(({ number, ...row }) =>
      Array.from({ length: 200 }, (_, at) => ({ ...row, id: newId(), wording: `land ${at}` })),
    );
    scene.db.insert(keptRulings).values(more).run();
    const used = keptWith(scene.db, scene.ownerId, scene.question).map(({ wording }) => wording);
    expect(used).toEqual(more.map(({ wording }) => wording).reverse());
  });
});

test("picked choices, blanks, comments and lateness are not kept", () => {
  const picking = new Scene({ ...TYPED, wrong: ["Belgium"], showChoices: true });
  picking.ruled("Belgium", 1);
  const scene = new Scene();
  const room = scene.open();
  const { covers } = scene.answer(room, "Tulipland");
  room.teacher({ type: "adjust", covers, comment: "No", counts: true });
  room.teacher({ type: "adjust", covers: { ...covers, wording: "" }, marks: 1 });
  expect([...picking.rows, ...scene.rows]).toEqual([]);
});

test("the editor tries an answer by the rulings, lists them and removes one for good", async () => {
  const scene = new Scene();
  const { db, ownerId, quizId, place, question } = scene;
  for (const typed of ["tulipland", "Tulipland", "Clogland"]) scene.ruled(typed, 1);
  const quiz = findQuiz(db, quizId, readableBy(ownerId));
  const trial = { questionId: question.id, content: contentOf(question), typed: "tulipland" };
  expect(quiz && (await tryAnswer(db, quiz, trial, ownerId))).toMatchObject({
    value: { judgements: { standard: { verdict: "accepted", rule: "kept" } } },
  });
  expect(countRulings(db, ownerId, quizId)).toEqual({ [question.id]: 2 });
  const listed = listRulings(db, place) ?? [];
  expect(listed.map(({ texts }) => texts)).toEqual([["Clogland"], ["Tulipland"]]);
  expect(removeRulings(db, place, listed[1]?.id)).toEqual([listed[0]]);
  expect(removeRulings(db, place, listed[1]?.id)).toEqual([listed[0]]);
  expect(scene.next("Tulipland").marks).toBe(0);
});

test("rulings follow a moved question, and no copy has them", () => {
  const scene = new Scene();
  scene.ruled("Tulipland", 1);
  const questionIds = [scene.question.id];
  const marks = (["copy", "move"] as const).map((way) => {
    const sent = sendToQuiz(scene.db, scene.ownerId, { way, questionIds, to: { newName: way } }, 0);
    if (sent.ok) scene.quizId = sent.value.quizId;
    return scene.next("Tulipland").marks;
  });
  expect(marks).toEqual([0, 1]);
});

test("rulings on a starter pack outlast its upgrade, and are one teacher's alone", () => {
  const scene = new Scene();
  const questions = [{ ...BLANK_QUESTION, ...TYPED, id: newId() }];
  const pack = { ...newQuizSettings("Pack", "en"), id: "pack", questions };
  loadPacks(scene.db, [pack], 0);
  scene.quizId = pack.id;
  scene.ruled("Tulipland", 1);
  loadPacks(scene.db, [{ ...pack, name: "Better pack" }], 0);
  expect(scene.next("Tulipland").marks).toBe(1);

  scene.ownerId = scratchAuthor(scene.db);
  expect(scene.next("Tulipland").marks).toBe(0);
  expect(countRulings(scene.db, scene.ownerId, pack.id)).toEqual({});
  expect(listRulings(scene.db, scene.place)).toEqual([]);
  removeRulings(scene.db, scene.place);
  expect(scene.rows).toHaveLength(1);
});

const DELETIONS: Record<string, (scene: Scene, room: ScratchRoom) => unknown> = {
  room: ({ db }, room) => deleteRoom(db, room.current),
  class: ({ db, ownerId }) => erase(db, ownerId, { of: "class", classId: "5b" }, 0),
  quiz: ({ db, quizId }) => db.delete(quizzes).where(eq(quizzes.id, quizId)).run(),
  account: ({ db, ownerId }) => removeAccount(db, ownerId),
};

test.each(Object.entries(DELETIONS))("rulings go with their %s", async (_, remove) => {
  const scene = new Scene();
  scene.db.insert(groups).values({ id: "5b", kind: "class", createdAt: 0 }).run();
  scene.db.insert(classes).values({ id: "5b", ownerId: scene.ownerId, name: "5B" }).run();
  scene.classId = "5b";
  const room = scene.ruled("Tulipland", 1);
  expect(scene.rows).toHaveLength(1);
  await remove(scene, room);
  expect(scene.rows).toEqual([]);
});

test("a room can still be marked once its quiz is deleted for good", () => {
  const scene = new Scene();
  const room = scene.open();
  const { covers } = scene.answer(room, "Tulipland");
  DELETIONS.quiz?.(scene, room);
  room.teacher({ type: "adjust", covers, marks: 1 });
  expect(markedIn(scene.db, room.current, room.now)[0]?.score).toBe(1);
});
