import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { listRooms, ROOMS_A_PAGE } from "./room-list";

test("lists a teacher's own rooms, open ones first, and expired homework as ended", () => {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const old = new ScratchRoom(db, author, { name: "Old" }, CAPITALS, 1);
  old.join("Jo");
  old.teacher({ type: "remove", playerId: old.join("Troll").playerId, isRemoved: true });
  const homework = { opensAt: 0, closesAt: 50, timeZone: "UTC", attempts: 1 };
  new ScratchRoom(db, author, { name: "Due", homework, seconds: null }, CAPITALS, 2);
  new ScratchRoom(db, author, { name: "Done" }, CAPITALS, 3).teacher({ type: "end" });
  new ScratchRoom(db, scratchAuthor(db), { name: "Another's" });

  expect(listRooms(db, author, 1, 100).rooms).toMatchObject([
    { name: "Old", phase: "lobby", pupilCount: 1 },
    { name: "Done", phase: "closed" },
    { name: "Due", phase: "closed" },
  ]);
});

test("a page that does not exist gives the nearest that does", () => {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  for (let at = 0; at <= ROOMS_A_PAGE; at++) new ScratchRoom(db, author, { name: `Room ${at}` });

  expect(listRooms(db, author, 99, 0)).toMatchObject({ page: 2, rooms: [{ name: "Room 0" }] });
  expect(listRooms(db, author, NaN, 0)).toMatchObject({ page: 1, pages: 2 });
});
