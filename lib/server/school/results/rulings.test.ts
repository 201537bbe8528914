import { sql } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scoreOf } from "@/lib/play/marks/outcome";
import { GRACE_MS } from "@/lib/play/round/round";
import { mattersIn, waitingAmong } from "@/lib/school/results/matters";
import { outcomeAt } from "@/lib/school/results/results";
import { attemptPlays } from "@/lib/server/play/games";
import { discardReplays } from "@/lib/server/play/plays";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { resultsOf } from "./room-results";

const keyTo = (text) => CAPITALS.find((question) => question.text === text).answer;
const outcomesIn = ({ pupils, questions }) => questions.map((one) => outcomeAt(pupils[0], one));

/** Jo has begun a room of three questions and one minute. */
function scene(plan = {}, db = scratchDatabase()) {
  const room = new ScratchRoom(db, scratchAuthor(db), { seconds: 60, ...plan }).start();
  const jo = room.join("Jo").begin();
  const answer = (typed = keyTo(jo.round.question.text)) =>
    jo.move({ type: "answer", question: jo.round.step, typed });
  /** Lets the time run out on the question on screen, answers it, and returns its text. */
  const answerLate = (typed?) => {
    const { step, question, msLeft } = jo.round;
    room.now += msLeft + GRACE_MS;
    jo.move({ type: "answer", question: step, typed: typed ?? keyTo(question.text) });
    return question.text;
  };
  const countLate = () =>
    room.teacher({ type: "rule", covers: room.view.pupils[0].late[0], counts: true });
  const addTime = () => room.teacher({ type: "addTime", ms: 30_000 });
  const results = () => resultsOf(db, room.current, "en", room.now);
  const given = () =>
    outcomesIn(results()).flatMap(({ typed, earned }) => (typed ? [[typed, earned]] : []));
  const progress = () => {
    const { answered, view } = jo.view.attempt;
    return `${answered + 1} of ${answered + view.left}`;
  };
  return { db, room, jo, answer, answerLate, countLate, addTime, results, given, progress };
}

describe("a late answer", () => {
  const ways = {
    "time for everyone": ({ addTime }) => addTime(),
    "time given back": ({ room, jo }) => room.teacher({ type: "giveBack", playerId: jo.playerId }),
    "extra time": ({ room, jo }) =>
      room.teacher({ type: "allow", playerId: jo.playerId, extraTime: true, forgiving: false }),
  };
  test.each(Object.keys(ways))("that was counted and accepted outlasts %s", (way) => {
    const played = scene();
    const { room, jo, answerLate, countLate, given } = played;
    const text = answerLate("Tulip land");
    countLate();
    room.rule(text, "Tulip land", 1);
    ways[way](played);
    expect(jo.round).toMatchObject({ status: "paused", step: 1, score: 1, left: 2 });
    expect(given()).toEqual([["Tulip land", 1]]);
  });

  test("that is nearly right waits to be counted, and only then to be accepted", () => {
    const { jo, answerLate, countLate, results } = scene();
    const waiting = () => waitingAmong(mattersIn(results())).map(({ kind }) => kind);
    answerLate(`${keyTo(jo.round.question.text)}x`);
    expect(waiting()).toEqual(["late"]);
    countLate();
    expect(waiting()).toEqual(["desk"]);
  });

  test("outlasts more time if it was only counted, or only accepted", () => {
    const [counted, accepted] = [scene(), scene()];
    counted.answerLate("Tulip land");
    counted.countLate();
    accepted.room.rule(accepted.answerLate("Tulip land"), "Tulip land", 1);
    for (const { addTime } of [counted, accepted]) addTime();
    expect([counted.given(), accepted.given()]).toEqual([[["Tulip land", 0]], [["Tulip land", 1]]]);
  });

  test("that was counted does not count the next late one", () => {
    const { room, jo, answerLate, countLate, addTime, results } = scene();
    answerLate();
    countLate();
    addTime();
    jo.move({ type: "resume" });
    answerLate();
    expect(results().late).toMatchObject([{ response: { kind: "late", earned: 0 } }]);
    expect(room.view.pupils[0].score).toBe(1);
    countLate();
    expect(room.view.pupils[0]).toMatchObject({ score: 2, late: [] });
  });
});

describe("a question that is dropped in mid-round", () => {
  const others = (jo) =>
    CAPITALS.map(({ text }) => text).filter((text) => text !== jo.round.question.text);

  test("is not asked, of a latecomer either, and the count of questions falls once", () => {
    const { room, jo, answer, progress } = scene();
    const [dropped] = others(jo);
    room.drop(dropped);
    expect(progress()).toBe("1 of 2");
    answer();
    expect([progress(), jo.round.question.text === dropped]).toEqual(["2 of 2", false]);
    expect(answer().marks).toMatchObject({ score: 2, outOf: 2 });
    expect(room.join("Sam").begin().round.left).toBe(2);
  });

  test("leaves the screen, and an answer on its way to it lands on no other", () => {
    const { room, jo, given } = scene();
    const { text } = jo.round.question;
    room.drop(text);
    jo.move({ type: "answer", question: 0, typed: keyTo(text) });
    expect(jo.round).toMatchObject({ step: 1, previous: "dropped", left: 2 });
    expect(given()).toEqual([]);
  });

  test("no longer counts as answered, and its verdict says so", () => {
    const { room, jo, answer, progress } = scene();
    const { text } = jo.round.question;
    answer();
    room.drop(text);
    expect(progress()).toBe("1 of 2");
    expect(jo.round).toMatchObject({ score: 0, previous: { outcome: { isDropped: true } } });
  });

  test("is asked when it is brought back, even of a pupil who had finished without it", () => {
    const { room, jo, answer } = scene();
    const [dropped] = others(jo);
    room.drop(dropped);
    room.now += 20_000;
    answer();
    answer();
    room.now += 600_000;
    room.drop(dropped, false);
    expect(jo.round).toMatchObject({ status: "paused", cause: "questionBack", msLeft: 40_000 });
    jo.move({ type: "resume" });
    expect(answer().marks).toMatchObject({ score: 3, outOf: 3 });
  });

  test("can be the only one left, or all of them", () => {
    const { room, jo } = scene();
    for (const { text } of CAPITALS) room.drop(text);
    const ends = [jo, room.join("Sam").begin()].map(({ view }) => view.attempt.endReason);
    expect(ends).toEqual(["questionLimit", "questionLimit"]);
  });
});

test("a ruling goes by the wording that was stored, whatever the text would fold to today", () => {
  const { db, room, jo, answer, results, given } = scene();
  const questionId = room.idOf(jo.round.question.text);
  answer("Tulip land");
  room.teacher({ type: "rule", covers: { questionId, wording: "tulip land" }, marks: 1 });
  // As if both had been stored by a release that folded text in another way.
  db.run(sql`update events set event = replace(event, '"tulip land"', '"TLPLND"')`);
  discardReplays();
  expect(given()).toEqual([["Tulip land", 1]]);
  expect(results().questions.flatMap(({ groups }) => groups)).toMatchObject([
    { wording: "TLPLND", ruling: 1, playerIds: [jo.playerId] },
  ]);
});

test("a pupil's answer brings its attempt up to date once", () => {
  const { jo } = scene();
  const { id: attemptId } = jo.view.attempt;
  const spies = [vi.spyOn(attemptPlays, "current"), vi.spyOn(attemptPlays, "advance")];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const view = jo.send({
    type: "quiz",
    attemptId,
    move: { type: "answer", question: 0, typed: "No" },
  });
  expect([view.attempt.answered, ...spies.map((spy) => spy.mock.calls.length)]).toEqual([1, 0, 1]);
});

test("whatever happens, all pages agree, a point is not lost to time, and no question is asked twice", () => {
  const db = scratchDatabase();
  const text = fc.constantFrom(...CAPITALS.map((question) => question.text));
  const deed = fc.constantFrom(
    "right",
    "wrong",
    "pass",
    "late",
    "count",
    "time",
    "accept",
    "drop",
    "back",
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(deed, text), { minLength: 6, maxLength: 16 }), (deeds) => {
      const { room, jo, answer, answerLate, countLate, addTime, results } = scene({}, db);
      for (const [done, about] of deeds) {
        jo.move({ type: "resume" });
        const before = jo.view.attempt;
        if (before.view.status === "running") {
          const asked = results().questions.find((one) => one.text === before.view.question.text);
          expect([asked.isDropped, asked.groups.flatMap(({ playerIds }) => playerIds)]).toEqual([
            false,
            [],
          ]);
          if (done === "right" || done === "wrong") answer(done === "wrong" ? "No" : undefined);
          if (done === "pass") jo.move({ type: "pass", question: before.view.step });
          if (done === "late") answerLate("No");
        }
        if (done === "count" && room.view.pupils[0].late.length > 0) countLate();
        if (done === "time") addTime();
        if (done === "accept") room.rule(about, "No", 1);
        if (done === "drop" || done === "back") room.drop(about, done === "drop");

        const { score, answered, view } = jo.view.attempt;
        const { best } = results().pupils[0];
        expect([room.view.pupils[0].score, best.score, scoreOf(outcomesIn(results()))]).toEqual([
          score,
          score,
          score,
        ]);
        if (done !== "drop") expect(score).toBeGreaterThanOrEqual(before.score);
        if (view.status !== "over") expect(answered + view.left).toBe(room.view.room.outOf);
      }
    }),
    { numRuns: 40 },
  );
});
