import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRACE_MS } from "@/lib/play/round/round";
import { discardReplays } from "@/lib/server/play/plays";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";

function sit(questions = CAPITALS, plan = {}) {
  const db = scratchDatabase();
  const settings = { asTest: true, seconds: 60, ...plan };
  const room = new ScratchRoom(db, scratchAuthor(db), settings, questions).start();
  const pupil = room.join("Jo").begin();
  const marked = () => marksIn(db, room.current, room.now)[0].best;
  const rule = (word, covers, said) =>
    room.teacher({ type: "rule", covers: { questionId: room.idOf(word), ...covers }, ...said });
  return { room, pupil, marked, rule };
}

const givenBy = (pupil) => pupil.sitting.questions.map(({ given }) => given.join());

describe("a test", () => {
  test("asks every type in the author's order, and adds up its marks", () => {
    const { room, pupil, marked, rule } = sit(SCIENCE_TEST);
    const asked = pupil.sitting.questions.map(({ question }) => question.text);
    expect(asked).toEqual(SCIENCE_TEST.map(({ text }) => text));
    SCIENCE_ANSWERS.forEach((given, place) => pupil.save(place, ...given));
    pupil.sit({ type: "handIn" });
    expect(marked().score).toBe(17);
    rule("towels", { attemptId: marked().attemptId }, { marks: 1, comment: "Good" });
    room.teacher({ type: "release", isReleased: true });
    expect(pupil.view.marks).toMatchObject({ score: 18, outOf: 18 });
    expect(pupil.view.marks.answers[7].outcome.comment).toBe("Good");
  });

  test("keeps the change with the highest stamp, in whatever order and however often they come", () => {
    const texts = ["Lima", "", "Cusco", "Quito"];
    const stamps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1 });
    fc.assert(
      fc.property(stamps, (arriving) => {
        const { pupil } = sit();
        for (const stamp of arriving)
          pupil.sit({ type: "save", question: 1, stamp, given: [texts[stamp - 1]] });
        discardReplays();
        expect(givenBy(pupil)[1]).toBe(texts[Math.max(...arriving) - 1]);
      }),
      { numRuns: 15 },
    );
  });

  test("shows a pupil the same for right answers as for wrong ones, until it is released", () => {
    const { room, pupil } = sit();
    const other = room.join("Al").begin();
    const told = ({ view: { attempt, marks } }) =>
      JSON.stringify([{ ...attempt, id: "" }, marks]).replace(/Lima|Cusco/, "");
    pupil.save(1, "Lima");
    other.save(1, "Cusco");
    expect(told(pupil)).toBe(told(other));
    room.teacher({ type: "end" });
    expect(told(pupil)).toBe(told(other));
    expect(room.view.board).toEqual([]);
    room.teacher({ type: "release", isReleased: true });
    expect([pupil, other].map(({ view }) => view.marks.score)).toEqual([1, 0]);
    room.teacher({ type: "release", isReleased: false });
    expect(told(pupil)).toBe(told(other));
  });

  test("takes no change once it is handed in", () => {
    const { pupil, marked } = sit();
    pupil.save(1, "Cusco").sit({ type: "handIn" });
    pupil.save(1, "Lima");
    expect(marked().outcomes[1]).toMatchObject({ typed: "Cusco", kind: "wrong" });
  });

  test("hides a dropped question, and brings it back with its answer", () => {
    const { room, pupil } = sit();
    pupil.save(1, "Lima");
    room.drop("Peru");
    expect(pupil.sitting.questions.map(({ place }) => place)).toEqual([0, 2]);
    room.drop("Peru", false);
    expect(givenBy(pupil)).toEqual(["", "Lima", ""]);
  });

  test("is re-marked for a pupil who is allowed forgiving marking, but not over a later change", () => {
    const { room, pupil, marked } = sit();
    pupil.save(2, "Copenhagan");
    room.teacher({ type: "allow", playerId: pupil.playerId, extraTime: false, forgiving: true });
    expect(marked().score).toBe(1);
    pupil.save(2, "Aarhus");
    expect(marked().score).toBe(0);
  });
});

describe("when a test's time ends", () => {
  test("what is there is handed in, with a change that was on its way", () => {
    const { room, pupil, marked } = sit();
    pupil.save(1, "Lima");
    room.now += 60_000 + GRACE_MS - 1;
    pupil.save(2, "Copenhagen");
    expect([pupil.view.attempt.endReason, marked().score]).toEqual(["time", 2]);
  });

  test("a later change stands beside the answer given in time, until the teacher counts it", () => {
    const { room, pupil, marked, rule } = sit();
    pupil.save(1, "Lima");
    room.now += 60_000 + GRACE_MS;
    pupil.save(1, "Cusco").save(2, "Copenhagen");
    expect(marked().outcomes.slice(1)).toMatchObject([
      { kind: "right", lateChange: { typed: "Cusco" } },
      { kind: "late" },
    ]);
    const { attemptId } = marked();
    rule("Peru", { attemptId, wording: "cusco" }, { counts: true });
    rule("Denmark", { attemptId, wording: "copenhagen" }, { counts: true });
    expect(marked().outcomes.map(({ kind }) => kind)).toEqual(["blank", "wrong", "right"]);
  });

  test("more time lets the pupil carry on, with what came late", () => {
    const { room, pupil } = sit();
    room.now += 120_000;
    pupil.save(2, "Copenhagen");
    room.teacher({ type: "addTime", ms: 30_000 });
    pupil.sit({ type: "resume" });
    expect([pupil.sitting.msLeft, givenBy(pupil)[2]]).toEqual([30_000, "Copenhagen"]);
  });

  test("nothing that arrives after the release counts by itself", () => {
    const { room, pupil, marked } = sit();
    room.teacher({ type: "release", isReleased: true });
    pupil.save(1, "Lima");
    expect([marked().score, marked().outcomes[1].kind]).toEqual([0, "late"]);
  });
});

describe("a ruling in a test", () => {
  test("on one gap's wording reaches that gap, whatever is in the others", () => {
    const { pupil, marked, rule } = sit(SCIENCE_TEST);
    rule("Ice", { part: 0, wording: "goes runny" }, { marks: 1 });
    const partsFor = (...given) => (pupil.save(1, ...given), marked().outcomes[1].grade.parts);
    expect(partsFor("Goes runny", "boils")).toEqual([true, true]);
    expect(partsFor("goes runny", "freezes")).toEqual([true, false]);
    expect(partsFor("freezes", "goes runny")).toEqual([false, false]);
  });

  test("on one pupil's answer lapses when they change it", () => {
    const { pupil, marked, rule } = sit();
    pupil.save(1, "Lyma");
    rule("Peru", { attemptId: marked().attemptId, wording: "lyma" }, { marks: 1 });
    expect(marked().score).toBe(1);
    pupil.save(1, "Cusco");
    expect(marked().score).toBe(0);
  });

  test("can give a blank marks or a comment", () => {
    const { marked, rule } = sit(SCIENCE_TEST);
    const covers = { attemptId: marked().attemptId, wording: "" };
    rule("Match", covers, { comment: "Have a go" });
    expect(marked().outcomes[5]).toEqual({ kind: "blank", comment: "Have a go" });
    rule("Match", covers, { marks: 2 });
    expect(marked().outcomes[5]).toMatchObject({ kind: "partly", earned: 2 });
  });
});
