import { expect, test } from "vitest";
import { events, groups, players, plays, snapshots } from "@/lib/server/tables/play";
import { classes } from "@/lib/server/tables/school";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { deleteRoom } from "./room-removal";
import { findRoom } from "./rooms";

test("a deleted room leaves no play, answer, pupil or snapshot behind", () => {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db)).start();
  room.join("Sam").begin().play({ Peru: "Lima" });

  deleteRoom(db, room.current);

  expect(findRoom(db, room.id, 0)).toBeUndefined();
  for (const table of [plays, events, players, groups, snapshots]) {
    expect(db.select().from(table).all()).toEqual([]);
  }
});

test("a class, its pupils and a snapshot that another room uses all stay", () => {
  const db = scratchDatabase();
  const ownerId = scratchAuthor(db);
  db.insert(groups).values({ id: "5b", kind: "class", createdAt: 0 }).run();
  db.insert(classes).values({ id: "5b", ownerId, name: "5B" }).run();
  const first = new ScratchRoom(db, ownerId, { classId: "5b" }).start();
  first.join("Sam").begin();
  const { task } = first.current.state;
  const quizIds = task.kind === "quiz" ? task.quizIds : [];
  const again = { classId: "5b", task: { kind: "quiz" as const, quizIds, count: 100 } };
  const second = new ScratchRoom(db, ownerId, again);

  deleteRoom(db, first.current);

  expect(db.select({ id: plays.id }).from(plays).all()).toEqual([{ id: second.id }]);
  expect(db.select().from(snapshots).all()).toHaveLength(1);
  expect(db.select({ name: players.name }).from(players).all()).toEqual([{ name: "Sam" }]);
  expect(second.view.room.questionCount).toBe(3);
});
