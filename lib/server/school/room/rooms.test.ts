import { describe, expect, test } from "vitest";
import { GRACE_MS } from "@/lib/play/round/round";
import type { RoomPlan } from "@/lib/school/room/settings";
import { beat, interruptPlays } from "@/lib/server/play/heartbeat";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { events } from "@/lib/server/tables/play";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { findOwnRoom } from "./rooms";

const ALL_RIGHT = { Amsterdam: "Netherlands", Peru: "Lima", Denmark: "Copenhagen" };
const HOUR = 3_600_000;
const homework = (attempts = 1) => ({
  opensAt: HOUR,
  closesAt: 2 * HOUR,
  timeZone: "Europe/Oslo",
  attempts,
});

function roomWith(plan: Partial<RoomPlan> = {}, questions?) {
  const db = scratchDatabase();
  return new ScratchRoom(db, scratchAuthor(db), plan, questions);
}
const scores = (room) => marksIn(room.db, room.current, room.now).map(({ best }) => best?.score);

describe("a live room", () => {
  test("lets nobody begin before the countdown ends, and gives a latecomer the full time", () => {
    const room = roomWith();
    const jo = room.join("Jo");
    room.teacher({ type: "start" });
    expect(jo.begin().view).toMatchObject({
      attempt: undefined,
      room: { phase: "countdown", msToOpen: 3000 },
    });
    room.now = 3000;
    jo.begin().begin();
    room.now += 50_000;
    const sam = room.join("Sam").begin();
    expect([jo.round.msLeft, sam.round.msLeft, room.view.msLeft]).toEqual([
      70_000, 120_000, 70_000,
    ]);
    expect(room.view.pupils[0].attempts).toBe(1);
  });

  test("gives all the same questions, each in an order of their own", () => {
    const sums = Array.from({ length: 40 }, (_, n) => ({ text: `Number ${n}?`, answer: `${n}` }));
    const room = roomWith({}, sums).start();
    const orders = ["Jo", "Sam"].map((name) => {
      const pupil = room.join(name).begin();
      return sums.map((_, question) => {
        const { text } = pupil.round.question;
        pupil.move({ type: "pass", question });
        return text;
      });
    });
    expect(orders[0]).not.toEqual(orders[1]);
    expect(orders[0].toSorted()).toEqual(orders[1].toSorted());
  });

  test("brings a passed question round again until it is answered, and counts a repeat once", () => {
    const room = roomWith().start();
    const jo = room.join("Jo").begin();
    for (let question = 0; question < 20; question++) jo.move({ type: "pass", question });
    jo.move({ type: "answer", question: 0, typed: "stale" });
    expect(jo.play(ALL_RIGHT).view.marks).toMatchObject({ score: 3, outOf: 3 });
  });

  test("is paused by the teacher alone, and keeps an answer that was on its way", () => {
    const room = roomWith().start();
    const jo = room.join("Jo").begin();
    room.now += 4000;
    jo.move({ type: "pause" });
    expect(jo.round.status).toBe("running");
    room.teacher({ type: "pause", isPaused: true });
    room.now += HOUR;
    jo.move({ type: "resume" });
    jo.move({ type: "answer", question: 0, typed: "Oslo" });
    expect(jo.round).toMatchObject({ status: "paused", step: 1, msLeft: 116_000 });
    room.teacher({ type: "pause", isPaused: false });
    room.teacher({ type: "addTime", ms: 30_000 });
    expect(jo.round).toMatchObject({ status: "running", msLeft: 146_000 });
    expect(room.join("Sam").begin().round.msLeft).toBe(150_000);
  });

  test("gives one pupil more time and kinder marking, and the wall shows neither", () => {
    const room = roomWith().start();
    const jo = room.join("Jo").begin().play({ Denmark: "Copenhagan" });
    const allow = (on) =>
      room.teacher({ type: "allow", playerId: jo.playerId, extraTime: on, forgiving: on });
    expect(scores(room)).toEqual([0]);
    allow(true);
    allow(true);
    expect([jo.round.msLeft, room.view.msLeft, ...scores(room)]).toEqual([180_000, 120_000, 1]);
    allow(false);
    expect([jo.round.msLeft, ...scores(room)]).toEqual([120_000, 0]);
  });

  test("shows a pupil no answer that they have not earned before it closes", () => {
    const room = roomWith().start();
    const jo = room.join("Jo").begin().play({ Peru: "Quito" });
    room.now += 200_000;
    expect(JSON.stringify([jo.view, room.view])).not.toMatch(/Netherlands|Copenhagen/);
    expect(JSON.stringify(room.view)).not.toMatch(/Lima|Quito/);
    room.teacher({ type: "end" });
    expect(jo.view.marks.answers.map(({ answer }) => answer)).toEqual([
      "The Netherlands",
      "Lima",
      "Copenhagen",
    ]);
  });

  test("closes by itself half a day after its start, and is no other teacher's to see", () => {
    const room = roomWith({ seconds: null }).start();
    room.now += 12 * HOUR;
    expect(room.view.room.phase).toBe("closed");
    expect(findOwnRoom(room.db, scratchAuthor(room.db), room.id, room.now)).toBeUndefined();
  });
});

describe("nobody loses anything", () => {
  test("a restart stops the clock where it stood, until the pupil carries on", () => {
    const room = roomWith().start();
    const jo = room.join("Jo").begin();
    const before = jo.round.question;
    beat(room.db, (room.now += 2000));
    interruptPlays(room.db, (room.now += HOUR));
    jo.move({ type: "resume" });
    expect(jo.round).toMatchObject({ question: before, msLeft: 118_000 });
  });

  test("a late answer waits for the teacher, and time offline is given back once", () => {
    const room = roomWith({ seconds: 60 }).start();
    const jo = room.join("Jo").begin();
    room.now += 4000;
    const [, typed] = Object.entries(ALL_RIGHT).find(([key]) =>
      jo.round.question.text.includes(key),
    );
    room.now += 56_000 + GRACE_MS;
    expect(room.view.pupils[0]).toMatchObject({ isOnline: false, offlineMs: 56_000 });
    jo.move({ type: "answer", question: 0, typed });
    const { late, offlineMs, score } = room.view.pupils[0];
    expect([offlineMs, score]).toEqual([56_000, 0]);
    room.teacher({ type: "countLate", late, isCounted: true });
    expect(scores(room)).toEqual([1]);

    room.teacher({ type: "giveBack", playerId: jo.playerId });
    room.teacher({ type: "giveBack", playerId: jo.playerId });
    expect(jo.round).toMatchObject({
      status: "paused",
      cause: "timeGiven",
      step: 1,
      msLeft: 56_000,
    });
    jo.move({ type: "resume" });
    expect(jo.play(ALL_RIGHT).view.marks.score).toBe(3);
  });
});

test("an answer that the buzzer cut off is asked again when time is added", () => {
  const room = roomWith({ seconds: 5 }).start();
  const jo = room.join("Jo").begin();
  const { question } = jo.round;
  room.now += 5000 + GRACE_MS;
  jo.move({ type: "answer", question: 0, typed: "Co" });
  room.teacher({ type: "addTime", ms: 30_000 });
  jo.move({ type: "resume" });
  expect(jo.round).toMatchObject({ step: 0, question, msLeft: 30_000 });
});

describe("a ruling", () => {
  test("is stored once, reaches those who type it later, and can be undone", () => {
    const room = roomWith().start();
    room
      .join("Jo")
      .begin()
      .play({ ...ALL_RIGHT, Amsterdam: "Windmill land" });
    const count = () => room.db.select().from(events).all().length;
    const before = count();
    room.rule("Amsterdam", "Windmill land", 1);
    room.rule("Amsterdam", "Windmill land", 1);
    expect(count()).toBe(before + 1);
    const sam = room.join("Sam").begin().play({ Amsterdam: "windmill  LAND." });
    expect([...scores(room), sam.round.score]).toEqual([3, 1, 1]);
    room.rule("Amsterdam", "Windmill land");
    room.drop("Peru");
    expect([...scores(room), room.view.room.outOf]).toEqual([1, 0, 2]);
  });
});

describe("homework", () => {
  test("withholds verdicts until it closes, and counts the best attempt", () => {
    const room = roomWith({ homework: homework(2), seconds: null, reveal: "afterClose" });
    const jo = room.join("Jo").begin();
    expect(jo.view.attempt).toBeUndefined();
    room.now = HOUR;
    jo.begin().play(ALL_RIGHT).begin(2).play({ Peru: "Lima" });
    expect(JSON.stringify(jo.view)).not.toMatch(/Lima|correct|"score":[1-9]/);
    expect(room.view.board).toEqual([]);
    jo.move({ type: "handIn" });
    expect(jo.begin(3).view).toMatchObject({
      mayBegin: false,
      marks: undefined,
      attempt: { number: 2 },
    });
    room.now = 2 * HOUR;
    expect(jo.view.marks).toMatchObject({ score: 3, rank: 1 });
  });

  test("lets an attempt begun before closing keep its time, while the others wait for answers", () => {
    const room = roomWith({ homework: homework(), reveal: "afterClose" });
    room.now = 2 * HOUR - 1000;
    const [jo, sam, kim] = ["Jo", "Sam", "Kim"].map((name) => room.join(name));
    jo.begin().play(ALL_RIGHT);
    sam.begin();
    room.now += 60_000;
    expect([jo.view.marks, kim.begin().view.attempt]).toEqual([undefined, undefined]);
    sam.play(ALL_RIGHT);
    expect([jo.view.marks.score, sam.view.marks.score]).toEqual([3, 3]);
  });
});

test("a mission gives every pupil the same sums, marked on the first try", () => {
  const plan = { kind: "tables", level: 3, tables: [7], timed: true };
  const room = roomWith({ task: { kind: "mission", plan } }).start();
  const jo = room.join("Jo").begin();
  const fly = (move) => {
    const { id, view: mission } = jo.view.attempt;
    jo.send({ type: "mission", attemptId: id, move: { ...move, step: mission.step } });
  };
  const answer = () => {
    const { left, op, right } = jo.view.attempt.view.phase.question;
    return op === "*" ? left * right : left / right;
  };
  fly({ type: "answer", value: answer() });
  fly({ type: "next" });
  fly({ type: "answer", value: 999 });
  fly({ type: "answer", value: answer() });
  room.teacher({ type: "end" });
  const kinds = jo.view.marks.answers
    .map(({ outcome }) => outcome.kind)
    .filter((kind) => kind !== "unanswered");
  expect([kinds.toSorted(), jo.view.marks.outOf]).toEqual([["right", "wrong"], 20]);
});

test("time added after a pupil has finished is theirs when a dropped question comes back", () => {
  const room = roomWith({ seconds: 60 }).start();
  const [jo] = [room.join("Jo").begin(), room.join("Sam").begin()];
  room.drop("Peru");
  room.now += 58_000;
  jo.play(ALL_RIGHT);
  room.teacher({ type: "addTime", ms: 60_000 });
  room.drop("Peru", false);
  expect(jo.round).toMatchObject({ status: "paused", msLeft: 62_000 });
});
