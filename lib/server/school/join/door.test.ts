import { expect, test } from "vitest";
import { WRONG_CODES } from "@/lib/server/http/guessing";
import { newId } from "@/lib/server/ids";
import { groups } from "@/lib/server/tables/play";
import { classes } from "@/lib/server/tables/school";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { enterRoom, ownRoomWithCode } from "./door";
import { likelySeat, unfinishedSeats } from "./held-seats";

function scene() {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db));
  const [address, { code }] = [newId(), room.current];
  const knock = (device, more = {}) => {
    const usual = { address, deviceId: address + device, name: device, personalCode: "" };
    return enterRoom(db, { ...usual, room: { code }, ...more }, room.now);
  };
  return { room, knock };
}

const WRONG = { room: { code: "AAAAA" } };

test("holds up a guesser, even with the right code, and nobody else at the address", () => {
  const { room, knock } = scene();
  for (let n = 0; n < 2 * WRONG_CODES.address.burst; n++) knock("Kim", WRONG);
  expect(knock("Kim").refusal).toEqual({ code: "tooManyTries", values: { seconds: 15 } });
  expect(knock("Sam").ok).toBe(true);
  room.now += 15_000;
  expect(knock("Kim").ok).toBe(true);
});

test("lets in a seated device and the link while an address is held up", () => {
  const { room, knock } = scene();
  knock("Sam");
  for (let n = 0; n < WRONG_CODES.address.burst; n++) knock(`device ${n}`, WRONG);
  expect(knock("Kim").refusal).toEqual({ code: "tooManyTries", values: { seconds: 1 } });
  expect(knock("Sam").value).toEqual({ roomId: room.id, playerId: undefined });
  expect(knock("Kim", { room: { id: room.id } }).ok).toBe(true);
});

test("counts wrong personal codes, and not refused names", () => {
  const { room, knock } = scene();
  const { seatCode } = room.join("Sam").view;
  const refusals = (more) =>
    Array.from({ length: WRONG_CODES.device.burst + 1 }, () => knock("Sam", more).refusal?.code);
  expect(refusals({}).at(-1)).toBe("nameTaken");
  expect(refusals({ personalCode: "A" }).slice(-2)).toEqual(["wrongPersonalCode", "tooManyTries"]);
  expect(knock("Sam", { room: { id: room.id }, personalCode: seatCode }).ok).toBe(false);
  expect(knock("phone", { personalCode: seatCode }).ok).toBe(true);
});

test("knows a device in its class's next room, and offers to continue only what is unfinished", () => {
  const db = scratchDatabase();
  const ownerId = scratchAuthor(db);
  db.insert(groups).values({ id: "7b", kind: "class", createdAt: 0 }).run();
  db.insert(classes).values({ id: "7b", ownerId, name: "7B" }).run();
  const [first, next, other] = ["7b", "7b", undefined].map(
    (classId) => new ScratchRoom(db, ownerId, { classId }),
  );
  first.start().join("Sam", "tablet");
  expect(likelySeat(db, next.current, "tablet")).toMatchObject({ name: "Sam", roomId: first.id });
  expect(likelySeat(db, other.current, "tablet")).toBeUndefined();
  const found = (device) =>
    [first, next, other].map(({ current }) => ownRoomWithCode(db, device, current.code));
  expect(found("tablet")).toEqual([first.id, next.id, undefined]);
  expect(found("stranger")).toEqual([undefined, undefined, undefined]);
  expect(unfinishedSeats(db, "tablet", first.now)).toHaveLength(1);
  expect(unfinishedSeats(db, "tablet", first.current.state.closesAt)).toEqual([]);
});
