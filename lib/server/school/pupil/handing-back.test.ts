import { describe, expect, test } from "vitest";
import { wordingOf } from "@/lib/play/marks/script";
import { GRACE_MS } from "@/lib/play/round/round";
import type { RoomPlan } from "@/lib/school/room/settings";
import { mergeGuest } from "@/lib/server/school/classes/guest-merge";
import { enterRoom } from "@/lib/server/school/join/door";
import { seatsHandedBack, testsHandedBackTo } from "@/lib/server/school/join/handed-back";
import { seatsHeldBy } from "@/lib/server/school/join/held-seats";
import { listRooms } from "@/lib/server/school/room/room-list";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { seenByTeacher, seenOnProjector } from "@/lib/server/school/room/room-watching";
import { events, plays } from "@/lib/server/tables/play";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import type { ScratchPupil } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";

const DAY_MS = 24 * 60 * 60 * 1000;

function scienceTest(plan: Partial<RoomPlan> = {}, questions = SCIENCE_TEST) {
  const db = scratchDatabase();
  return new ScratchRoom(db, scratchAuthor(db), { asTest: true, seconds: 600, ...plan }, questions);
}

const onTheWall = (room: ScratchRoom) =>
  seenOnProjector(seenByTeacher(room.db, room.current, room.now)).view;

function answerAll(pupil: ScratchPupil, answers: string[][]) {
  answers.forEach((given, place) => pupil.save(place, ...given));
  return pupil;
}

describe("until a test is released", () => {
  test("no view holds a key, a note, a grade or a comment", () => {
    const secret = SCIENCE_TEST.map((question) => ({ ...question, note: "the secret note" }));
    const room = scienceTest({}, secret);
    const jo = room.join("Jo");
    const seen: unknown[] = [];
    const look = () => seen.push(jo.view, onTheWall(room));
    look();
    room.start();
    jo.begin().save(0, "argon").save(1, "freezes", "").save(6, "Sunshine.").save(7, "No idea.");
    look();
    const covers = { questionId: room.idOf("towels"), attemptId: jo.view.attempt?.id };
    room.teacher({ type: "rule", covers, marks: 1, comment: "the secret comment" });
    for (const step of [
      () => room.teacher({ type: "pause", isPaused: true }),
      () => room.teacher({ type: "pause", isPaused: false }),
      () => jo.sit({ type: "handIn" }),
      () => room.teacher({ type: "end" }),
      () => [true, false].map((isReleased) => room.teacher({ type: "release", isReleased })),
    ]) {
      step();
      look();
    }
    const json = JSON.stringify(seen);
    expect(json).not.toMatch(/secret|dioxide|melts|boils|m\/s|oxygen|moisture|brand|H₂O|gravity/);
    expect(json).not.toMatch(/"(score|rank|grade|judged|outcome|close|earned|answer|parts)"/);
  });

  test("right answers look just like wrong ones, and marking shows nothing", () => {
    const room = scienceTest().start();
    const wrong = [
      ["argon"],
      ["a", "b"],
      ["3"],
      ["neon"],
      ["Earth", "Mercury", "Jupiter", "Neptune"],
      ["watt", "watt", "watt"],
      ["Sunshine."],
      ["No idea."],
      ["CO"],
      ["membrane"],
      ["gravty"],
    ];
    const [jo, sam] = [SCIENCE_ANSWERS.slice(0, -1), wrong].map((answers, at) =>
      answerAll(room.join(`Pupil ${at}`).begin(), answers),
    );
    const own = ["name", "seatCode", "id", "given", "choices"];
    const shared = (pupil: ScratchPupil) =>
      JSON.stringify(pupil.view, (key, value) => (own.includes(key) ? undefined : value));
    expect(shared(jo)).toBe(shared(sam));
    for (const pupil of [jo, sam]) pupil.sit({ type: "handIn" });
    expect(shared(jo)).toBe(shared(sam));
    room.teacher({ type: "end" });

    const before = [sam.view, onTheWall(room)];
    room.rule("gas", "argon", 1);
    const blank = { questionId: room.idOf("insect"), attemptId: sam.view.attempt?.id };
    room.teacher({ type: "rule", covers: blank, marks: 1 });
    expect([sam.view, onTheWall(room)]).toEqual(before);
    expect(shared(jo)).toBe(shared(sam));
  });

  test("a race in the same class keeps the key back, as the pupil may be let carry on", () => {
    const db = scratchDatabase();
    const group = new ScratchClass(db, scratchAuthor(db), ["Jo"]);
    const race = group.room();
    const task = { ...race.current.state.task, kind: "test", count: 3, isShuffled: false };
    group
      .room(0, { task } as RoomPlan)
      .join("Jo")
      .begin()
      .sit({ type: "handIn" });
    const { marks } = race.join("Jo").begin().play({ "": "Atlantis" }).view;
    expect(marks?.answers.map(({ answer }) => answer)).toEqual(["", "", ""]);
  });
});

describe("a released test", () => {
  test("opens by a personal code days later, in the teacher's order though it was shuffled", () => {
    const { db, current } = scienceTest();
    const task = { ...current.state.task, count: 12, isShuffled: true };
    const room = new ScratchRoom(db, current.ownerId, { task } as RoomPlan).start();
    const jo = room.join("Jo").begin();
    for (const { place, question } of jo.sitting.questions)
      jo.save(
        place,
        ...SCIENCE_ANSWERS[SCIENCE_TEST.findIndex(({ text }) => text === question.text)],
      );
    const { seatCode } = jo.view;
    expect(room.view.toMark).toBeGreaterThan(0);
    room.teacher({ type: "release", isReleased: true });
    expect(onTheWall(room).board).toEqual([]);

    room.now += 9 * DAY_MS;
    const knock = { deviceId: "at home", name: "", personalCode: seatCode, address: "home" };
    const alone = enterRoom(db, { ...knock, room: { code: seatCode } }, room.now);
    expect(alone).toMatchObject({ refusal: { code: "notARoomCode" } });
    expect(enterRoom(db, { ...knock, room: { code: room.current.code } }, room.now).ok).toBe(true);
    const { marks } = room.letIn("at home").view;
    expect(marks).toMatchObject({ score: 17, outOf: 18, rank: undefined });
    expect(marks?.answers.map(({ text }) => text)).toEqual(SCIENCE_TEST.map(({ text }) => text));
    expect(seatsHandedBack(db, "at home", room.now)).toMatchObject([{ roomId: room.id }]);
    expect(seatsHandedBack(db, "at home", room.now + 9 * DAY_MS)).toEqual([]);
  });

  test("is listed for its own pupils in the class's other rooms, and for the teacher", () => {
    const db = scratchDatabase();
    const group = new ScratchClass(db, scratchAuthor(db), ["Jo", "Sam"]);
    const [released, held] = ["Released", "Held"].map((name) => {
      const plan = { asTest: true, classId: group.id, name };
      const room = new ScratchRoom(db, group.authorId, plan, CAPITALS).start();
      room.join("Jo").begin();
      room.teacher({ type: "end" });
      return room;
    });
    released.teacher({ type: "release", isReleased: true });
    const race = group.room();
    const listedFor = (name: string) =>
      testsHandedBackTo(db, seatsHeldBy(db, race.join(name, name).deviceId)[0], race.now);
    expect(listedFor("Jo")).toEqual([{ roomId: released.id, roomName: "Released" }]);
    expect(listedFor("Sam")).toEqual([]);
    expect(listRooms(db, group.authorId, 1, race.now).rooms).toMatchObject([
      { kind: "quiz" },
      { id: held.id, kind: "test", isReleased: false },
      { id: released.id, kind: "test", isReleased: true },
    ]);
  });
});

test("a pupil who came by card is sent to the card, which moves their place and opens their paper", () => {
  const db = scratchDatabase();
  const group = new ScratchClass(db, scratchAuthor(db), ["Jo", "Sam"]);
  const room = new ScratchRoom(db, group.authorId, { asTest: true, classId: group.id }).start();
  const card = group.listed[0].code;
  const byCard = (deviceId: string) => {
    const knock = { deviceId, name: "", personalCode: card, address: deviceId };
    enterRoom(db, { ...knock, room: { code: room.current.code } }, room.now);
    return room.letIn(deviceId);
  };
  const { view } = byCard("tablet").begin().save(1, "Lima");
  expect([view.usesCard, room.join("Sam").view.usesCard]).toEqual([true, false]);
  expect(JSON.stringify(view)).not.toContain(card);
  room.teacher({ type: "lock", isLocked: true });
  expect(byCard("laptop").sitting.questions[1].given).toEqual(["Lima"]);
  room.teacher({ type: "release", isReleased: true });
  room.now += 9 * DAY_MS;
  expect(byCard("at home").view.marks).toMatchObject({ score: 1, outOf: 3 });
});

describe("the teacher", () => {
  test("gives time to a pupil who has handed in only if they are let carry on", () => {
    const room = scienceTest().start();
    const jo = room.join("Jo").begin();
    room.now += 4000;
    jo.sit({ type: "handIn" });
    room.teacher({ type: "addTime", ms: 60_000 });
    room.teacher({ type: "allow", playerId: jo.playerId, extraTime: true, forgiving: false });
    expect(jo.view.attempt?.endReason).toBe("handedIn");
    room.teacher({ type: "reopen", playerId: jo.playerId });
    jo.sit({ type: "resume" });
    expect(jo.sitting).toMatchObject({ status: "running", msLeft: 956_000 });
  });

  test.each([600, null])("lets a pupil carry on with the time that they had: %s", (seconds) => {
    const room = scienceTest({ seconds }).start();
    const jo = room.join("Jo").begin().save(0, "argon");
    room.now += 4000;
    jo.sit({ type: "handIn" });
    room.now += 90_000;
    expect(room.view.pupils[0].mayCarryOn).toBe(true);
    room.teacher({ type: "reopen", playerId: jo.playerId });
    // The first handing in arrives once more.
    jo.sit({ type: "handIn" });
    jo.sit({ type: "resume" });
    expect(jo.sitting).toMatchObject({ status: "running", msLeft: seconds && 596_000 });
    expect(jo.sitting.questions[0].given).toEqual(["argon"]);

    jo.sit({ type: "handIn" });
    room.teacher({ type: "end" });
    room.teacher({ type: "reopen", playerId: jo.playerId });
    expect([room.view.pupils[0].mayCarryOn, jo.sitting.status]).toEqual([false, "over"]);
  });

  test("counts several late answers at once, and undoes that, keeping a comment on one", () => {
    const room = scienceTest().start();
    const jo = room.join("Jo").begin().save(0, "argon");
    room.now += 600_000 + GRACE_MS;
    jo.save(0, "carbon dioxide").save(10, "Gravity");
    const { late } = room.view.pupils[0];
    const attemptId = jo.view.attempt?.id;
    expect(late).toEqual([
      { attemptId, questionId: room.idOf("gas"), wording: "carbon dioxide" },
      { attemptId, questionId: room.idOf("pulls"), wording: wordingOf("Gravity") },
    ]);
    expect(jo.view.attempt?.hasLate).toBe(true);
    room.teacher({ type: "rule", covers: late[1], comment: "Just in time" });
    room.teacher({ type: "countLate", late, isCounted: true });
    expect(room.view.pupils[0]).toMatchObject({ late: [], score: 2 });
    room.teacher({ type: "countLate", late, isCounted: false });
    expect(room.view.pupils[0]).toMatchObject({ late, score: 0 });
    room.teacher({ type: "release", isReleased: true });
    expect(jo.view.marks?.answers[10].outcome.comment).toBe("Just in time");
  });

  test("merges a guest's sitting with a pupil's, and deletes every sitting with its room", () => {
    const db = scratchDatabase();
    const group = new ScratchClass(db, scratchAuthor(db), ["Jo"]);
    const plan = { asTest: true, classId: group.id };
    const room = new ScratchRoom(db, group.authorId, plan, CAPITALS).start();
    const guest = joinAsGuest(room, "Joey").begin().save(1, "Lima");
    expect(mergeGuest(db, guest.playerId, group.listed[0], room.now).ok).toBe(true);
    guest.save(2, "Copenhagen");
    expect(room.view.pupils).toMatchObject([{ name: "Jo", answered: 2, score: 2 }]);
    deleteRoom(db, room.current);
    expect([db.select().from(plays).all(), db.select().from(events).all()]).toEqual([[], []]);
  });
});
