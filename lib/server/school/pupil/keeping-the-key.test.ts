import { expect, test } from "vitest";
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
