import { describe, expect, test } from "vitest";
import { GRACE_MS } from "@/lib/play/round/round";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";

const KEY = /Netherlands|Lima|Copenhagen/g;

function classOf() {
  const db = scratchDatabase();
  return new ScratchClass(db, scratchAuthor(db), ["Jo"]);
}

/** Answers every question wrongly, and returns the parts of the key that any view held. */
function keySeenBy(pupil, attempt = 1) {
  pupil.begin(attempt);
  const views = [0, 1, 2].map((question) => pupil.move({ type: "answer", question, typed: "No" }));
  expect(views[0].attempt.view.previous.outcome.kind).toBe("wrong");
  return [...new Set(JSON.stringify(views).match(KEY))].toSorted();
}

test("without a class, where a second name is free, verdicts come at once and the key at closing", () => {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db)).start();
  const spy = room.join("Spy");
  expect(keySeenBy(spy)).toEqual([]);
  expect(spy.view.marks.answers).toMatchObject(Array(3).fill({ outcome: { kind: "wrong" } }));
  room.teacher({ type: "end" });
  expect(JSON.stringify(spy.view).match(KEY)).toHaveLength(4);
});

test("a note, and the reason for a verdict, wait with the answer, and a right answer gets all three", () => {
  const db = scratchDatabase();
  const questions = [{ text: "When was Hastings?", answer: "1066", note: "In October 1066." }];
  const room = new ScratchRoom(db, scratchAuthor(db), {}, questions).start();
  const [wrong, right] = ["1067", "in 1066"].map(
    (typed) => room.join(typed).begin().play({ Hastings: typed }).round.previous,
  );
  expect(wrong).toMatchObject({ answer: "", note: "" });
  expect(JSON.stringify([wrong, room.join("1067").view])).not.toMatch(/otherNumber|1066/);
  expect(right).toMatchObject({ answer: "1066", note: "In October 1066." });
});

test("a pupil on the list sees the key on the last attempt alone, and a guest not until closing", () => {
  const homework = { opensAt: 0, closesAt: 9e6, timeZone: "UTC", attempts: 2 };
  const room = classOf().room(0, { homework });
  const [jo, guest] = [room.join("Jo"), joinAsGuest(room, "Kim")];
  expect([keySeenBy(jo), keySeenBy(guest), keySeenBy(guest, 2)]).toEqual([[], [], []]);
  expect(keySeenBy(jo, 2)).toEqual(["Copenhagen", "Lima", "Netherlands"]);
});

test("a live room that withholds its marks keeps them off the scoreboard until it closes", () => {
  const room = classOf().room(0, { reveal: "afterClose", scoreboard: "everyone" });
  room.join("Jo").begin().play({ Peru: "Lima" });
  expect(room.view.board).toEqual([]);
  room.teacher({ type: "end" });
  expect(room.view.board).toMatchObject([{ name: "Jo", score: 1 }]);
});

test("a room keeps back the key to what the class's homework asks, until the pupil has done that", () => {
  const live = classOf().room();
  const { groupId: classId, ownerId, state } = live.current;
  const task = { kind: "quiz", quizIds: state.task.quizIds, count: 2 };
  const homework = { opensAt: 0, closesAt: 9e6, timeZone: "UTC", attempts: 1 };
  const other = new ScratchRoom(live.db, ownerId, { classId, task, homework });
  // A room that is never started must not keep the answers hidden for ever.
  new ScratchRoom(live.db, ownerId, { classId, task: { ...task, count: 3 } });
  const jo = live.join("Jo");
  expect(keySeenBy(jo)).toHaveLength(1);
  live.teacher({ type: "end" });
  const shown = () => jo.view.marks.answers.filter(({ answer }) => answer !== "").length;
  expect(shown()).toBe(1);
  const atHome = other.join("Jo").begin();
  expect(shown()).toBe(1);
  atHome.move({ type: "handIn" });
  expect(shown()).toBe(3);
});

describe("an attempt that the teacher can reopen keeps its unanswered questions' keys back", () => {
  const homework = (attempts) => ({ opensAt: 0, closesAt: 9e8, timeZone: "UTC", attempts });
  const keyOnPage = (pupil) => JSON.stringify(pupil.view).match(KEY) ?? [];

  test("from the marks of an earlier attempt, when time ran out", () => {
    const room = classOf().room(0, { homework: homework(2), seconds: 60 });
    const jo = room.join("Jo");
    keySeenBy(jo);
    jo.begin(2);
    room.now += 60_000 + GRACE_MS;
    expect([jo.view.marks.answers.length, keyOnPage(jo)]).toEqual([3, []]);
  });

  test("from the marks of an earlier attempt, when the question was dropped", () => {
    const room = classOf().room(0, { homework: homework(2), seconds: null });
    const jo = room.join("Jo");
    keySeenBy(jo);
    room.drop("Peru");
    jo.begin(2).play({ Amsterdam: "No", Denmark: "No" });
    expect([...new Set(keyOnPage(jo))].toSorted()).toEqual(["Copenhagen", "Netherlands"]);
  });

  test("when a late answer has been counted, since that can be undone", () => {
    const room = classOf().room(0, { seconds: 60 });
    const jo = room.join("Jo").begin();
    room.now += 60_000 + GRACE_MS;
    jo.move({ type: "answer", question: 0, typed: "No" });
    room.teacher({ type: "rule", covers: room.view.pupils[0].late[0], counts: true });
    expect([jo.view.marks.answers.length, keyOnPage(jo)]).toEqual([1, []]);
  });

  test("in the class's other rooms too", () => {
    const live = classOf().room();
    const { groupId: classId, ownerId, state } = live.current;
    const task = { kind: "quiz", quizIds: state.task.quizIds, count: 3 };
    const plan = { classId, task, homework: homework(1), seconds: 60 };
    const other = new ScratchRoom(live.db, ownerId, plan);
    const jo = live.join("Jo");
    keySeenBy(jo);
    live.teacher({ type: "end" });
    other.join("Jo").begin();
    live.now = other.now = 60_000 + GRACE_MS;
    expect(keyOnPage(jo)).toEqual([]);
  });
});
