import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planOfRoom } from "@/lib/school/opening/plan-of-room";
import { outcomeAt } from "@/lib/school/results/results";
import { findPaper } from "@/lib/server/authoring/paper/papers";
import { mergeGuest } from "@/lib/server/school/classes/guest-merge";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";
import { openRoom } from "@/lib/server/school/opening/room-opening";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { events } from "@/lib/server/tables/play";
import { questions } from "@/lib/server/tables/quiz";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGrid, scratchPaper } from "@/testing/paper-marks";
import { ScratchRoom } from "@/testing/room";
import { openPaperRoom, roomsForPaper } from "./paper-rooms";

const QUESTIONS = [
  { text: "What is the capital of Peru?", answer: "Lima" },
  { text: "Name the gas that plants take in.", answer: "Carbon dioxide", marks: 2 },
  { type: "open" as const, text: "Draw a leaf.", answer: "A leaf.", marks: 12 },
];

function scene({ hasClass = true, seconds = null as number | null } = {}) {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const group = new ScratchClass(db, author, ["Sam", "Jo", "Mia"]);
  const plan = { asTest: true, seconds, classId: hasClass ? group.id : undefined };
  const room = new ScratchRoom(db, author, plan, QUESTIONS);
  const scores = () =>
    Object.fromEntries(
      marksIn(db, room.current, room.now).map((one) => [one.name, one.best?.score]),
    );
  const markbook = async () => {
    const { pupils } = await readMarkbook(db, group.id, rangeAskedFor({}), "en", room.now);
    return pupils.map(({ marks }) => marks.at(-1));
  };
  return { db, author, group, room, grid: new ScratchGrid(db, author, room), scores, markbook };
}

test("marks reach the markbook though the room was never started, and the rest are absent", async () => {
  const { room, grid, markbook } = scene();
  grid.mark("Jo", { 0: 1, 1: 0, 2: 10 });
  grid.mark("Mia", { 0: 0 });
  room.teacher({ type: "release", isReleased: true });
  expect(await markbook()).toEqual([11, 0, "absent"]);
  grid.mark("Mia", { 0: null });
  grid.mark("Sam", { 1: 2 });
  expect(await markbook()).toEqual([11, "absent", 2]);
});

test("marks from paper fill the blanks of a guest who turns out to be the same pupil", () => {
  const { db, room, grid, scores } = scene({ hasClass: false });
  const guest = room.start().join("Joey").begin();
  guest.save(0, "Lima").save(1, "Carbon dioxide");
  grid.move({ type: "add", id: "add", name: "Jo" });
  grid.mark("Jo", { 0: 0, 2: 10 });
  room.teacher({ type: "end" });
  const jo = { playerId: grid.row("Jo").playerId, name: "Jo", code: null };
  expect(mergeGuest(db, guest.playerId, jo, room.now).ok).toBe(true);
  expect(scores()).toEqual({ Jo: 13 });
});

test("whatever is entered and repeated, each total is that of the latest marks", () => {
  const name = fc.constantFrom("Jo", "Sam");
  const move = fc.tuple(name, fc.nat(2), fc.option(fc.nat(1)), fc.nat());
  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const { grid, scores } = scene();
      const model = { Jo: [null, null, null], Sam: [null, null, null] };
      const send = (at: number) =>
        grid.mark(moves[at][0], { [moves[at][1]]: moves[at][2] }, { id: `m${at}` });
      moves.forEach(([who, question, marks, repeated], at) => {
        send(at);
        send(repeated % (at + 1));
        model[who][question] = marks;
      });
      const present = Object.entries(model).filter(([, marks]) =>
        marks.some((one) => one !== null),
      );
      const totals = present.map(([who, marks]) => [who, marks.reduce((sum, one) => sum + one, 0)]);
      expect(scores()).toEqual(Object.fromEntries(totals));
    }),
    { numRuns: 15 },
  );
});

test("a mark above the question's, or for no question, changes nothing", () => {
  const { grid, scores } = scene();
  expect([grid.mark("Jo", { 0: 1, 1: 3 }), grid.mark("Jo", { 3: 0 })]).toEqual([
    "malformed",
    "malformed",
  ]);
  expect(scores()).toEqual({});
});

test("an answer on screen keeps its mark, and a blank beside it can be given one", () => {
  const { room, grid, scores } = scene();
  room.start().join("Jo").begin().save(0, "Lima");
  expect(grid.mark("Jo", { 0: 0, 2: 7 })).toBe("answeredSince");
  expect(grid.row("Jo")).toMatchObject({ isOnScreen: true, answered: [0], marks: [1, null, 7] });
  grid.mark("Jo", { 0: null, 2: null });
  expect([scores(), room.view.playing]).toEqual([{ Jo: 1 }, 1]);
});

test("a pupil with marks from paper can still join and sit it, with all of their time", () => {
  const { room, grid, scores } = scene({ seconds: 600 });
  grid.mark("Jo", { 0: 0, 2: 7 });
  room.start();
  room.teacher({ type: "addTime", ms: 60_000 });
  room.teacher({ type: "reopen", playerId: grid.row("Jo").playerId });
  expect(room.knock("Jo")).toBeUndefined();
  expect(room.view.waiting).toMatchObject([{ doubt: undefined, hasAnswers: false }]);
  const jo = room.letIn("device of Jo");
  expect(jo.view).toMatchObject({ attempt: undefined, mayBegin: true });
  expect(jo.begin().begin().sitting).toMatchObject({ status: "running", msLeft: 660_000 });
  jo.save(0, "Lima");
  expect([scores(), room.view.pupils[0].attempts]).toEqual([{ Jo: 8 }, 1]);
});

test("clearing the row of a pupil who waits on a device leaves them their seat", () => {
  const { room, grid } = scene();
  const jo = room.join("Jo");
  grid.mark("Jo", { 0: 1 });
  grid.mark("Jo", { 0: null });
  room.start();
  expect(jo.begin().sitting.status).toBe("running");
});

test("a name is added once, and its pupil reads the marks by their code after the release", () => {
  const { room, grid } = scene({ hasClass: false });
  for (const name of ["Kim", " kim "]) grid.move({ type: "add", name });
  expect(grid.view.rows.map(({ name }) => name)).toEqual(["Kim"]);
  grid.mark("Kim", { 1: 1, 2: 9 });
  room.teacher({ type: "end" });
  room.giveCode(room.view.pupils[0].seatCode, "phone");
  const kim = room.letIn("phone");
  expect(kim.view).toMatchObject({ marks: undefined, attempt: { score: undefined } });
  room.teacher({ type: "release", isReleased: true });
  expect(kim.view.marks).toMatchObject({ score: 10, outOf: 15 });
});

test("the grid's mark replaces one from the results page, and leaves its comment", () => {
  const { db, room, grid, scores } = scene();
  grid.mark("Jo", { 2: 3 });
  const { attemptId } = marksIn(db, room.current, 0)[0].best;
  const covers = { questionId: room.idOf("leaf"), wording: "" };
  room.teacher({ type: "rule", covers: { ...covers, attemptId }, marks: 8, comment: "Label it." });
  grid.mark("Jo", { 2: 5 });
  expect(marksIn(db, room.current, 0)[0].best.outcomes[2]).toMatchObject({
    earned: 5,
    comment: "Label it.",
  });
  room.teacher({ type: "rule", covers, marks: 12 });
  grid.mark("Jo", { 2: 4 });
  expect(scores()).toEqual({ Jo: 4 });
  expect([grid.mark("Jo", { 2: null }), scores()]).toEqual(["hasComments", { Jo: 4 }]);
  room.teacher({ type: "rule", covers: { ...covers, attemptId } });
  grid.mark("Jo", { 2: null });
  expect(scores()).toEqual({});
  expect(JSON.stringify(db.select().from(events).all())).not.toContain("Label it.");
});

describe("a class that sat it wholly on paper", () => {
  function printed(options = {}) {
    const { db, author, group, room, markbook } = scene();
    const code = scratchPaper(db, author, room.current.state.task.quizIds[0], options);
    db.update(questions).set({ text: "Changed since" }).run();
    const opened = openPaperRoom(db, author, { code, classId: group.id }, 1);
    const grid = new ScratchGrid(db, author, { id: opened.value, now: 1 });
    const rooms = () =>
      roomsForPaper(db, author, findPaper(db, author, code), 1).map(({ id }) => id);
    return { db, author, code, grid, room, rooms, markbook };
  }

  test("gets the stored paper's questions and numbers, in a room that has ended", async () => {
    const { db, grid, rooms, markbook } = printed({ pick: "range", from: 2, to: 3 });
    expect(grid.view.questions.map(({ text }) => text)).toEqual(
      QUESTIONS.slice(1).map(({ text }) => text),
    );
    expect(grid.view.versions[0].numbering.map(({ label }) => label)).toEqual(["2", "3"]);
    grid.mark("Mia", { 0: 2, 1: 11 });
    expect(await markbook()).toEqual(["absent", 13, "absent"]);
    expect(rooms()).toEqual([grid.room.id]);
    const { questions, pupils } = resultsOf(db, grid.room, "en", 1);
    expect(questions.map((one) => [one.number, outcomeAt(pupils[0], one).earned])).toEqual([
      [2, 2],
      [3, 11],
    ]);
  });

  test("has each version's order, and hands a pupil their own version back", () => {
    const { db, author, code, grid } = printed({ versions: 3 });
    const { questions, versions } = grid.view;
    expect(
      versions.map(({ numbering }) => numbering.map(({ question }) => questions[question].text)),
    ).toEqual(
      findPaper(db, author, code).versions.map((one) => one.questions.map(({ text }) => text)),
    );
    expect(grid.mark("Jo", { 0: 1 }, { version: "D" })).toBe("malformed");
    grid.mark("Jo", { 0: 1 }, { version: "C" });
    expect(grid.row("Jo").version).toBe("C");
    expect(resultsOf(db, grid.room, "en", 1).pupils[0].paperVersion).toBe("C");

    const room = ScratchRoom.withId(db, grid.room.id, 1);
    room.teacher({ type: "release", isReleased: true });
    room.giveCode(room.view.pupils[0].seatCode, "phone");
    expect(room.letIn("phone").view.marks.answers.map(({ text, label }) => [label, text])).toEqual(
      findPaper(db, author, code).versions[2].questions.map(({ text, number }) => [
        `${number}`,
        text,
      ]),
    );
  });

  test("is also offered a test on screen with the same questions", () => {
    const { grid, room, rooms } = printed();
    expect(rooms()).toEqual([grid.room.id, room.id]);
  });

  test("can be run again from its plan", () => {
    const { db, author, grid } = printed();
    const again = openRoom(db, author, planOfRoom("Again", undefined, grid.room.state), 5);
    const { state } = new ScratchGrid(db, author, { id: again.value, now: 5 }).room;
    expect(state).toMatchObject({ opensAt: 5, closedAt: 5, task: { isOnPaper: true } });
  });
});
