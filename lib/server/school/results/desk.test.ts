import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { rulingsFrom } from "@/lib/play/marks/ruling";
import {
  answersIn,
  batchesFrom,
  batchesIn,
  precedentOf,
  sortingOrderFor,
} from "@/lib/school/results/desk/batches";
import { countLeft, countUnseen, nextWaiting, pilesOf } from "@/lib/school/results/desk/piles";
import {
  commenting,
  earlierComments,
  marking,
  offerForTicks,
  offerOfJudge,
} from "@/lib/school/results/desk/presses";
import { mattersIn } from "@/lib/school/results/matters";
import { outcomeAt, waitingIn } from "@/lib/school/results/results";
import { sheetsOf } from "@/lib/school/results/results-sheets";
import { teacherMoveSchema } from "@/lib/school/room/schema";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import { resultsOf } from "./room-results";
import { sortingRequestFor } from "./sorting-request";

const [GAPS, POINTS, OPEN] = [1, 6, 7];
const WRITTEN = ["Same water.", "same water", "Equal sizes.", "Wipe it.", "Be quick."];
const UNTOUCHED = { apart: [], declined: [] };

function scene() {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db), { asTest: true }, SCIENCE_TEST).start();
  WRITTEN.forEach((text, at) =>
    room.join(`Pupil ${at}`).begin().save(OPEN, text).save(GAPS, "meltz", "boils"),
  );
  const results = () => resultsOf(db, room.current, "en", room.now);
  const piles = (rulings = room.current.state.rulings) =>
    results().questions.flatMap((question) => pilesOf(question, rulings));
  const open = (rulings) => piles(rulings).at(-1);
  const send = (adjustments) =>
    room.teacher(teacherMoveSchema.parse({ type: "adjustAll", adjustments }));
  return { room, results, piles, open, send };
}

describe("a press at the marking desk", () => {
  test("is one ruling for each wording, counts once if repeated, and is undone whole", () => {
    const { room, results, open, send } = scene();
    send(marking(open().answers.slice(0, 1), { marks: 0 }).made);
    const before = results().rulings;
    const { made, undone } = marking(open().answers.slice(0, 3), { marks: 1 });
    send(made);
    const { version } = room.current;
    send(made);
    expect(room.current.version).toBe(version);
    expect(results().rulings.map(({ covers, marks }) => [covers.wording, marks])).toEqual([
      ["same water", 1],
      ["be quick", 1],
      ["equal sizes", 1],
    ]);
    expect(open().waiting).toBe(1);
    send(undone);
    expect(results().rulings).toEqual(before);
  });

  test("changes nothing if any of its marks are too many", () => {
    const { results, open, send } = scene();
    const [one, other] = open().answers.map(({ covers }) => covers);
    const adjustments = [
      { covers: one, marks: 1 },
      { covers: other, marks: 2 },
    ];
    expect([send(adjustments), results().rulings]).toEqual(["tooManyMarks", []]);
  });

  test("waits again once it is undone, before the server has heard of that", () => {
    const { open, send } = scene();
    send(marking(open().answers, { marks: 1 }).made);
    expect([open().waiting, open(rulingsFrom([])).waiting]).toEqual([0, 5]);
  });

  test("leaves a comment with the pupil who alone gave the answer, and offers it again", () => {
    const { room, results, open, send } = scene();
    send(commenting(open().answers.slice(0, 2), "Say why.").made);
    expect(
      results().rulings.map(({ covers }) => "attemptId" in covers && !!covers.attemptId),
    ).toEqual([false, true]);
    expect(earlierComments(room.current.state.rulings, open().question.id)).toEqual(["Say why."]);
  });

  test("comments on one gap for all who filled it alike, and leaves its marks waiting", () => {
    const { room, results, piles, send } = scene();
    room.join("Other").begin().save(GAPS, "melts", "boills");
    const read = () =>
      results().pupils.map((pupil) => outcomeAt(pupil, results().questions[GAPS]).comment);
    const first = commenting(piles()[0].answers.slice(0, 1), "Check the ending.");
    send(first.made);
    send(commenting(piles()[1].answers.slice(1), "One l.").made);
    expect(read()).toEqual([...WRITTEN.map(() => "meltz: Check the ending."), "boills: One l."]);
    expect(piles()[0].answers[0]).toMatchObject({ comment: "Check the ending.", waiting: 5 });
    expect(piles()[1].answers[1].commentCovers).toMatchObject([{ attemptId: expect.any(String) }]);
    expect(mattersIn(results()).filter(({ isRuled }) => isRuled)).toHaveLength(2);
    send(first.undone);
    expect(read()[0]).toBeUndefined();
  });

  test("is listed once among the rulings, though one pupil's answer got marks and a comment", () => {
    const { results, open, send } = scene();
    const listed = () => mattersIn(results()).flatMap(({ isRuled, kind }) => (isRuled ? kind : []));
    send(commenting([open().answers[1]], "Say why.").made);
    expect(listed()).toEqual(["own"]);
    send(marking([open().answers[1]], { marks: 0 }).made);
    expect(listed()).toEqual(["typed"]);
  });

  test("is not offered for an answer with no point, until the teacher has chosen the ticks", () => {
    const { room, piles } = scene();
    room.join("Other").begin().save(POINTS, "It needs water.");
    const [pile, none, one] = [piles()[2], [false, false, false], [true, false, false]];
    expect(offerForTicks(pile, none, false)).toBeUndefined();
    expect(offerForTicks(pile, none, true)).toEqual({ marks: 0, parts: none });
    expect(offerForTicks(pile, one, false)).toEqual({ marks: 1, parts: one });
  });

  test("is offered for marks that the judge gave in doubt, and never for its 0", () => {
    const [one, other] = scene().open().answers;
    const given = { ...one, judged: { marks: 1 } };
    expect(offerOfJudge([given, given])).toEqual({ marks: 1 });
    expect([offerOfJudge([other]), offerOfJudge([given, other])]).toEqual([undefined, undefined]);
  });

  test("changes the only pupil's own marks, which would outweigh any others", () => {
    const { results, open, send } = scene();
    send([{ covers: open().answers[1].commentCovers[0], marks: 0 }]);
    send(marking([open().answers[1]], { marks: 1 }).made);
    expect(results().questions[OPEN].groups.find(({ typed }) => typed === "Be quick.").marks).toBe(
      1,
    );
  });
});

describe("an answer that waits", () => {
  test("is counted once at the desk, though two of its gaps are in doubt", () => {
    const { room, results, piles } = scene();
    room.join("Other").begin().save(GAPS, "meltz", "boills");
    expect(piles().map(({ waiting }) => waiting)).toEqual([6, 1, 5]);
    expect([countLeft(piles()), waitingIn(results().pupils)]).toEqual([11, 11]);
  });

  test("is no 0 in a spreadsheet or in the class's figures, until it is given 0", () => {
    const { room, results, piles, send } = scene();
    room.join("Ada").begin().save(POINTS, "A cosy spot.");
    const cells = () => {
      const { marks, parts } = sheetsOf(results(), translatorFor("en"), "en");
      const warmth = parts.rows[0].indexOf("7 (3) warmth");
      return [marks.rows[1][6 + POINTS], parts.rows[1][warmth]];
    };
    const counts = () => results().questions[POINTS];
    expect(cells()).toEqual(["", ""]);
    const [marked, pupils] = [counts().reached - 1, counts().breakdown.pupils];
    expect([counts().marked, pupils]).toEqual([marked, marked]);
    send(marking(piles()[2].answers, { marks: 0, parts: [false, false, false] }).made);
    expect([...cells(), counts().marked]).toEqual([0, 0, marked + 1]);
  });
});

describe("the desk's piles", () => {
  test("offer an earlier class's marks and ticks, but only for answers that wait", () => {
    const { open } = scene();
    const pile = { ...open(), question: { ...open().question, parts: [{}, {}] } };
    const groups = [{ members: [0], telling: [], proposal: { label: "1 1", like: "As much" } }];
    const sorted = batchesFrom({ groups }, ["same water"]);
    expect(precedentOf(batchesIn(pile, "waiting", sorted, UNTOUCHED)[0], pile)).toEqual({
      typed: "As much",
      ruled: { marks: 1, parts: [false, true] },
    });
    const marked = { ...pile, answers: pile.answers.map((one) => ({ ...one, waiting: 0 })) };
    expect(batchesIn(marked, "marked", sorted, UNTOUCHED)[0].proposal).toBeUndefined();
  });

  test("count the written answers that only the judge has marked", () => {
    const { room, piles, send } = scene();
    room.join("Sure").begin().save(POINTS, "It needs water and warmth and oxygen.");
    expect(piles().map(countUnseen)).toEqual([0, 0, 1, 0]);
    send(marking(piles()[2].answers, { marks: 1 }).made);
    expect(piles().map(countUnseen)).toEqual([0, 0, 0, 0]);
  });

  test("go gap by gap, and lead round to the one that waits", () => {
    const { room, piles } = scene();
    const [first, second, open] = piles();
    expect([first.part, second.part, first.outOf, first.waiting]).toEqual([0, 1, 1, 5]);
    expect([nextWaiting(piles(), first), nextWaiting(piles(), open)]).toEqual([open, first]);
    const { order } = sortingOrderFor(first, "waiting", []);
    expect(sortingRequestFor(room.db, room.current, order)).toMatchObject({
      asked: { answer: "melts" },
      answers: [{ typed: "meltz", count: 5 }],
      fullLabel: "1",
    });
    expect(sortingRequestFor(room.db, room.current, { ...order, part: 2 })).toBeUndefined();
  });

  test("join proposals of the same marks, for as long as their precedent stands", () => {
    const { open, send } = scene();
    const proposal = { label: "1", like: "same water" };
    const sorted = ["equal sizes", "wipe it"].map((one) => ({
      wordings: [one],
      telling: [],
      proposal,
    }));
    const proposed = (regrouping = UNTOUCHED) =>
      batchesIn(open(), "waiting", sorted, regrouping).flatMap((one) =>
        one.proposal ? [one.wordings] : [],
      );
    send(marking(open().answers.slice(0, 1), { marks: 1 }).made);
    expect(proposed()).toEqual([["equal sizes", "wipe it"]]);
    expect(proposed({ apart: ["wipe it"], declined: [] })).toEqual([["equal sizes"]]);
    expect(proposed({ apart: [], declined: ["equal sizes", "wipe it"] })).toEqual([]);
    send(marking(open().answers.slice(0, 1), { marks: 0 }).made);
    expect(proposed()).toEqual([]);
  });

  test("put each answer in exactly one batch, however old the sorting is", () => {
    const { open, send } = scene();
    send(marking(open().answers.slice(0, 2), { marks: 1 }).made);
    const pile = open();
    const some = fc.subarray([...pile.answers.map(({ wording }) => wording), "gone"]);
    const proposal = fc.constantFrom(undefined, { label: "1", like: "same water" });
    const sorted = fc.array(fc.record({ wordings: some, telling: fc.constant([]), proposal }));
    const regrouping = fc.record({ apart: some, declined: some });
    fc.assert(
      fc.property(fc.constantFrom("waiting", "marked"), sorted, regrouping, (tray, ...rest) => {
        const batched = batchesIn(pile, tray, ...rest).flatMap(({ wordings }) => wordings);
        const wanted = answersIn(pile, tray).map(({ wording }) => wording);
        expect(batched.sort()).toEqual(wanted.sort());
      }),
      { seed: 17 },
    );
  });
});
