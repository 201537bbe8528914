import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { GRACE_MS } from "@/lib/play/round/round";
import { markbookSheet } from "@/lib/school/classes/markbook-sheet";
import { mattersIn, waitingAmong } from "@/lib/school/results/matters";
import { ownReach } from "@/lib/school/results/reaches";
import { outcomeAt } from "@/lib/school/results/results";
import { sheetsOf, workbookOf } from "@/lib/school/results/results-sheets";
import { slipRows } from "@/lib/school/results/slip";
import { hardestOf } from "@/lib/school/results/statistics";
import { listQuestions } from "@/lib/server/quiz/questions";
import { readMarkbook } from "@/lib/server/school/classes/markbook";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { amendQuestion } from "./amendments";
import { makeRevisionQuiz } from "./revision";
import { resultsOf } from "./room-results";

const [GAPS, SPEED, CHOICES, ORDER, MATCH, POINTS, OPEN] = [1, 2, 3, 4, 5, 6, 7];
const t = translatorFor("en");

function scene(plan = {}, db = scratchDatabase(), authorId = scratchAuthor(db)) {
  const room = new ScratchRoom(
    db,
    authorId,
    { asTest: true, seconds: 600, ...plan },
    SCIENCE_TEST,
  ).start();
  const results = () => resultsOf(db, room.current, "en", room.now);
  const question = (at) => results().questions[at];
  const outcome = (pupil, at) => outcomeAt(results().pupils[pupil], question(at));
  /** Gives the right answers, but for the `changes`. An empty list leaves a question blank. */
  function sit(name, changes = {}) {
    const pupil = room.join(name).begin();
    SCIENCE_ANSWERS.forEach((right, at) => pupil.save(at, ...(changes[at] ?? right)));
    return pupil;
  }
  function adjustOwn(pupil, at, change) {
    const place = {
      attemptId: results().pupils[pupil].best.attemptId,
      questionId: question(at).id,
    };
    return room.teacher({ type: "adjust", covers: ownReach(place, outcome(pupil, at)), ...change });
  }
  const adjustAll = (at, covers, change) =>
    room.teacher({ type: "adjust", covers: { questionId: question(at).id, ...covers }, ...change });
  return { db, room, results, question, outcome, sit, adjustOwn, adjustAll };
}

describe("marking a test", () => {
  test("keeps a comment when marks change, and marks when the comment does", () => {
    const { sit, outcome, adjustOwn, results } = scene();
    sit("Jo");
    sit("Sam");
    adjustOwn(0, OPEN, { comment: "Good." });
    expect(results().pupils.map(({ waiting }) => waiting)).toEqual([1, 1]);
    adjustOwn(0, OPEN, { marks: 1 });
    expect(outcome(0, OPEN)).toMatchObject({ earned: 1, comment: "Good." });
    expect(outcome(1, OPEN).comment).toBeUndefined();
    adjustOwn(0, OPEN, { comment: "" });
    expect([outcome(0, OPEN).earned, outcome(0, OPEN).comment]).toEqual([1, undefined]);
    expect(adjustOwn(0, OPEN, { marks: 2 })).toBe("tooManyMarks");
    adjustOwn(0, OPEN, { marks: null });
    expect(results().rulings).toEqual([]);
  });

  test("tells apart equal answers with different points ticked, and blanks with different comments", () => {
    const { sit, outcome, adjustOwn } = scene();
    for (const name of ["Jo", "Sam"]) sit(name, { [POINTS]: ["Something else."], [SPEED]: [] });
    adjustOwn(0, POINTS, { marks: 1, parts: [true, false, false] });
    adjustOwn(1, POINTS, { marks: 1, parts: [false, false, true] });
    adjustOwn(1, SPEED, { comment: "Try it." });
    expect([0, 1].map((at) => outcome(at, POINTS).grade.parts.indexOf(true))).toEqual([0, 2]);
    expect([0, 1].map((at) => outcome(at, SPEED).comment)).toEqual([undefined, "Try it."]);
  });

  test("lets marks for one pupil lapse when they change the answer", () => {
    const { sit, outcome, adjustOwn } = scene();
    const jo = sit("Jo");
    adjustOwn(0, OPEN, { marks: 1 });
    jo.save(OPEN, "No idea.");
    expect(outcome(0, OPEN)).toMatchObject({ earned: 0, isRuled: false });
  });

  test("accepts a gap's wording in that gap alone, and says whom that does not reach", () => {
    const { sit, outcome, question, adjustAll, adjustOwn } = scene();
    sit("Jo", { [GAPS]: ["Thaws", "boils"] });
    sit("Sam", { [GAPS]: ["thaws", "thaws"] });
    const kim = sit("Kim", { [GAPS]: ["thaws", ""] });
    adjustOwn(2, GAPS, { marks: 0 });
    adjustAll(GAPS, { part: 0, wording: "thaws" }, { marks: 1 });
    expect([0, 1, 2].map((at) => outcome(at, GAPS).earned)).toEqual([2, 1, 0]);
    const thaws = question(GAPS).groups.filter(({ wording }) => wording === "thaws");
    expect(thaws).toMatchObject([
      { part: 0, typed: "thaws", ruling: 1, outweighed: [kim.playerId] },
      { part: 1, ruling: undefined },
    ]);
  });

  test("counts each late change by itself, and keeps its comment", () => {
    const { room, sit, results, outcome } = scene();
    const jo = sit("Jo", { [SPEED]: ["9 m/s"], [ORDER]: [], [OPEN]: [] });
    room.now += 600_000 + GRACE_MS;
    jo.save(SPEED, "8 m/s").save(ORDER, ...SCIENCE_ANSWERS[ORDER]);
    const waiting = () => waitingAmong(mattersIn(results())).map(({ question }) => question.number);
    const [change] = results().late;
    expect([change.inTime.typed, change.response.typed, waiting()]).toEqual([
      "9 m/s",
      "8 m/s",
      [3, 5],
    ]);
    room.teacher({ type: "adjust", covers: change.covers, comment: "Just in time." });
    room.teacher({ type: "adjust", covers: change.covers, counts: true });
    expect(outcome(0, SPEED)).toMatchObject({ earned: 2, comment: "Just in time." });
    expect(waiting()).toEqual([5]);
    room.teacher({ type: "adjust", covers: results().late[0].covers, counts: false });
    expect(outcome(0, SPEED)).toMatchObject({ typed: "9 m/s", earned: 0 });
  });
});

test("a slip gives the key in a line for what was marked on paper", () => {
  const { sit, results, adjustOwn } = scene();
  sit("Jo", { [GAPS]: [] });
  sit(
    "Finn",
    SCIENCE_ANSWERS.map(() => []),
  );
  for (const pupil of [0, 1]) adjustOwn(pupil, GAPS, { marks: 1 });
  const [jo, finn] = results().pupils.map((pupil) => slipRows(results(), pupil));
  expect([jo[GAPS].type, jo[MATCH].type]).toEqual(["typed", "match"]);
  expect(finn.filter(({ type, answer }) => type !== "typed" || !answer)).toEqual([]);
});

describe("what to reteach", () => {
  const mistakes = ({ mistakes }) => mistakes.map(({ typed, count }) => `${typed} ×${count}`);

  test("names the parts that lost marks and the commonest wrong answers", () => {
    const { sit, question, results } = scene();
    const muddled = {
      [GAPS]: ["melts", "condenses"],
      [CHOICES]: ["copper", "neon"],
      [ORDER]: ["Earth", "Mercury", "Jupiter", "Neptune"],
      [MATCH]: ["newton", "watt", "ampere"],
    };
    sit("Jo", muddled);
    sit("Sam", { ...muddled, [GAPS]: ["", "Condenses."] });
    sit("Kim", { [GAPS]: [], [POINTS]: ["It needs water."] });
    const { parts } = question(GAPS).breakdown;
    expect(parts.map(({ lost }) => lost)).toEqual([2, 3]);
    expect(parts.map(mistakes)).toEqual([[], ["condenses ×2"]]);
    expect(mistakes(question(CHOICES).breakdown)).toEqual(["neon ×2"]);
    expect(mistakes(question(ORDER).breakdown)).toEqual(["Earth → Mercury → Jupiter → Neptune ×2"]);
    expect(question(MATCH).breakdown.parts.map(mistakes)).toEqual([[], ["watt ×2"], []]);
    // Any two of the three points will do, so Kim's lost mark belongs to neither that was left out.
    expect(question(POINTS).breakdown.parts.map(({ lost }) => lost)).toEqual([0, 0, 0]);
    expect(question(POINTS).breakdown.tooFew).toBe(1);
    // The open question has no marks yet, which does not make it hard.
    expect(hardestOf(results().questions).map(({ number }) => number)).toEqual([2, 4, 5, 6, 7]);
  });

  test("knows no parts for marks that were given outright against the judge", () => {
    const { sit, question, outcome, adjustOwn } = scene();
    sit("Jo", { [POINTS]: ["It needs water."], [GAPS]: ["sinks", "floats"] });
    adjustOwn(0, POINTS, { marks: 1, parts: [false, true, false] });
    adjustOwn(0, POINTS, { marks: 2 });
    adjustOwn(0, GAPS, { marks: 1 });
    for (const at of [POINTS, GAPS]) {
      expect(outcome(0, at).grade.parts).toEqual([]);
      expect(question(at).breakdown.pupils).toBe(0);
      expect(question(at).breakdown.parts.filter(({ lost }) => lost > 0)).toEqual([]);
    }
    adjustOwn(0, POINTS, { marks: 1 });
    expect(outcome(0, POINTS).grade.parts).toEqual([true, false, false]);
  });

  test("counts marks from paper in the mean, but not as answers", () => {
    const { sit, question, adjustOwn } = scene();
    sit("Jo", { [GAPS]: [], [SPEED]: [] });
    adjustOwn(0, GAPS, { marks: 1 });
    adjustOwn(0, SPEED, { marks: 0 });
    const unknown = { groups: [], breakdown: { pupils: 0, mistakes: [] } };
    expect(question(GAPS)).toMatchObject({ ...unknown, earned: 1, marked: 1 });
    expect(question(SPEED)).toMatchObject({ ...unknown, earned: 0, marked: 1 });
  });

  test("becomes a revision quiz with the same types and marks, and the accepted gaps", () => {
    const { db, room, sit, adjustAll } = scene();
    sit("Jo", { [GAPS]: ["thaws", ""], [SPEED]: [] });
    adjustAll(GAPS, { part: 0, wording: "thaws" }, { marks: 1 });
    expect(listQuestions(db, makeRevisionQuiz(db, room.current, "en", 0).value)).toMatchObject([
      { answer: "8 m/s", marks: 2 },
      { type: "gaps", keywords: [], parts: [{ keywords: ["thaws"] }, { answer: "boils" }] },
    ]);
  });
});

describe("a keyword", () => {
  function addKeyword(room, at, part) {
    const { id: questionId, origin } = resultsOf(room.db, room.current, "en", 0).questions[at];
    const amending = { questionId, part, typed: "fizzes", amendment: "addKeyword" };
    const refusal = amendQuestion(room.db, room.current, amending, 9000);
    return refusal?.code ?? listQuestions(room.db, origin.quizId)[at].parts;
  }

  test("goes to its own gap, and to no question that is not typed", () => {
    const { room } = scene();
    expect(addKeyword(room, GAPS, 1)).toEqual([
      { answer: "melts" },
      { answer: "boils", keywords: ["fizzes"] },
    ]);
    expect([addKeyword(room, GAPS), addKeyword(room, MATCH, 0)]).toEqual(["changed", "changed"]);
  });

  test("goes to the gap of a question that a race asked as a typed one", () => {
    const db = scratchDatabase();
    const oneGap = { type: "gaps", text: "Hot water ___.", parts: [{ answer: "boils" }] };
    const room = new ScratchRoom(db, scratchAuthor(db), {}, [oneGap]);
    expect(addKeyword(room, 0)).toEqual([{ answer: "boils", keywords: ["fizzes"] }]);
  });
});

describe("a test's spreadsheet", () => {
  test("gives what each question is out of, its parts, comments and what still waits", () => {
    const { sit, results, adjustOwn } = scene();
    sit("Jo", { [GAPS]: ["melts", "freezes"] });
    adjustOwn(0, GAPS, { comment: "Think of a kettle." });
    const sheets = sheetsOf(results(), t, "en");
    const [headings, row] = sheets.marks.rows;
    expect(headings[6 + GAPS]).toMatch(/^2\. \(out of 2\) Ice/);
    expect(row).toEqual([
      "Jo",
      16,
      18,
      89,
      1,
      1,
      1,
      1,
      2,
      2,
      1,
      3,
      2,
      "",
      1,
      1,
      1,
      1,
      "1 answer to mark",
    ]);
    expect(sheets.parts.rows.map((cells) => cells.slice(1, 3))).toEqual([
      ["2 (1) melts", "2 (2) boils"],
      [1, 0],
    ]);
    expect(sheets.comments.rows[1]).toEqual([
      "Jo",
      2,
      1,
      2,
      "melts; freezes",
      "Think of a kettle.",
    ]);
    expect(workbookOf(sheets)).toHaveLength(5);
  });

  test("has rows that add up, whatever is ruled", () => {
    const db = scratchDatabase();
    const authorId = scratchAuthor(db);
    const deed = fc.tuple(fc.nat(1), fc.nat(11), fc.option(fc.nat(3)), fc.nat(5));
    fc.assert(
      fc.property(fc.array(deed, { minLength: 4, maxLength: 8 }), (deeds) => {
        const { room, sit, results, adjustOwn } = scene({}, db, authorId);
        sit("Jo");
        sit("Sam", { [GAPS]: [], [SPEED]: ["8"], [CHOICES]: ["zinc"] });
        for (const [pupil, at, marks, way] of deeds) {
          if (way === 0) room.drop(SCIENCE_TEST[at].text);
          else adjustOwn(pupil, at, { marks });
        }
        for (const [, mark, outOf, , , , ...cells] of sheetsOf(results(), t, "en").marks.rows.slice(
          1,
        )) {
          expect(cells.filter(Number.isInteger).reduce((sum, one) => sum + one, 0)).toBe(mark);
          expect(mark).toBeLessThanOrEqual(outOf);
        }
      }),
      { numRuns: 10 },
    );
  });
});

test("the markbook says whose marks are provisional, until they are marked", async () => {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const { id: classId } = new ScratchClass(db, authorId, ["Jo", "Sam"]);
  const { room, sit, adjustOwn } = scene({ classId }, db, authorId);
  sit("Jo");
  sit("Sam", { [OPEN]: [] });
  const read = () => readMarkbook(db, classId, { from: "", to: "", zone: "UTC" }, "en", room.now);
  const before = await read();
  expect(before).toMatchObject({
    rooms: [{ outOf: 18, waiting: 1 }],
    pupils: [
      { marks: [17], waiting: [1] },
      { marks: [17], waiting: [0] },
    ],
  });
  expect(markbookSheet("7B", before, t).rows.at(-1)).toEqual([
    "Provisional",
    "",
    "1 answer to mark",
  ]);
  adjustOwn(0, OPEN, { marks: 1 });
  expect(await read()).toMatchObject({ rooms: [{ waiting: 0 }], pupils: [{ marks: [18] }, {}] });
});
