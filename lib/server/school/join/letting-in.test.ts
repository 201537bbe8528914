import { describe, expect, test } from "vitest";
import { rangeFrom } from "@/lib/school/classes/day-range";
import { ROOM } from "@/lib/school/room/settings";
import { readMarkbook } from "@/lib/server/school/classes/markbook";
import { seatOn } from "@/lib/server/school/room/room-seats";
import { seenOnProjector } from "@/lib/server/school/room/room-watching";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchPupil, ScratchRoom } from "@/testing/room";
import { likelySeat } from "./held-seats";
import { claimByDevice, seatPupil } from "./joining";
import { mayUseCode, seenAtDoor } from "./letting-in";
import { handOver } from "./seat-devices";
import { requestFrom } from "./seat-requests";

const ALL_RIGHT = { Amsterdam: "Netherlands", Peru: "Lima", Denmark: "Copenhagen" };

function scene() {
  const db = scratchDatabase();
  const own = new ScratchClass(db, scratchAuthor(db), ["Maya Berg", "Jo", "Sam"]);
  const [maya] = own.listed;
  const marks = async () => {
    const { pupils } = await readMarkbook(db, own.id, rangeFrom({}, "UTC"), "en", 9000);
    return pupils.find(({ playerId }) => playerId === maya.playerId).marks;
  };
  return { db, own, maya, marks, room: own.room() };
}

function roomWithoutClass() {
  const db = scratchDatabase();
  return new ScratchRoom(db, scratchAuthor(db)).start();
}

const holder = (room, deviceId) => seatOn(room.db, room.id, deviceId)?.name;
const door = (room, deviceId) => seenAtDoor(room.db, room.id, deviceId, room.now)?.view.isLetIn;
const waiting = (room) => room.view.waiting.map(({ name, doubt }) => [name, doubt]);
const letAllIn = (room, lines = room.view.waiting) =>
  room.teacher({ type: "letAllIn", requestIds: lines.map(({ requestId }) => requestId) });
const remove = (room, { playerId }) => room.teacher({ type: "remove", playerId, isRemoved: true });

describe("in a class's room", () => {
  test("a name alone opens no seat, and the teacher's yes does", () => {
    const { room, maya } = scene();
    room.knock("maya", "phone");
    room.knock("maya", "phone");
    expect(room.view).toMatchObject({ names: [], waiting: [{ name: "Maya Berg", number: 1 }] });
    expect(() => new ScratchPupil(room, maya.playerId, "phone").begin()).toThrow("notFound");
    expect(door(room, "phone")).toBe(false);
    letAllIn(room);
    expect([door(room, "phone"), holder(room, "phone")]).toEqual([true, "Maya Berg"]);
    expect(room.view.waiting).toEqual([]);
  });

  test("letting all in passes over strangers and names that two claim", () => {
    const { room } = scene();
    room.knock("Jo", "a");
    room.knock("Sam", "b");
    const seenEarlier = room.view.waiting;
    room.knock("Sam", "c");
    room.knock("Rude word", "d", true);
    expect(JSON.stringify(seenOnProjector({ version: 0, view: room.view }))).not.toContain("Rude");
    letAllIn(room, seenEarlier);
    letAllIn(room);
    expect(room.view.names).toEqual(["Jo"]);
    expect(waiting(room)).toEqual([
      ["Sam", "contested"],
      ["Sam", "contested"],
      ["Rude word", "stranger"],
    ]);
    expect(room.view.waiting.map(({ isListed }) => isListed)).toEqual([true, true, false]);
    room.letIn("c");
    room.teacher({ type: "turnAway", requestId: room.view.waiting[0].requestId });
    expect(["b", "c", "d"].map((device) => door(room, device))).toEqual([
      undefined,
      true,
      undefined,
    ]);
  });

  test("a yes to one name does not let in the name that the device has changed to", () => {
    const { room } = scene();
    room.knock("Jo", "a");
    const [{ requestId }] = room.view.waiting;
    room.knock("Maya", "a");
    room.teacher({ type: "letIn", requestId, isAfresh: false });
    expect(room.view.names).toEqual([]);
  });

  test("her card puts other devices out of all her seats, and the codes that they saw stop working", () => {
    const { own, room, maya } = scene();
    const other = own.room();
    const taken = [room, other].map((one) => one.join("Maya", "classmate"));
    const seen = taken.map(({ view }) => view.seatCode);
    room.knock("Maya", "third", true);
    expect(room.giveCode(maya.code, "phone")).toBeUndefined();
    expect([holder(room, "phone"), door(room, "third")]).toEqual(["Maya Berg", undefined]);
    for (const seat of taken) expect(() => seat.view).toThrow("notFound");
    expect([room, other].map((one, at) => one.giveCode(seen[at], "classmate"))).toEqual(
      Array(2).fill("wrongPersonalCode"),
    );
  });

  test("a seat in use moves to another device only by the teacher's own press", () => {
    const { room } = scene();
    const first = room.join("Maya", "flat battery").begin().play({ Peru: "Lima" });
    expect(room.knock("Maya", "tablet")).toBe("nameTaken");
    room.teacher({ type: "lock", isLocked: true });
    room.knock("Maya", "tablet", true);
    letAllIn(room);
    expect(room.view.waiting).toMatchObject([{ doubt: "inUse", hasAnswers: true }]);
    expect(room.letIn("tablet").round.score).toBe(1);
    expect(() => first.view).toThrow("notFound");
  });

  test("a card holds for the next room, and the teacher's yes for one room alone", () => {
    const { db, own, room, maya } = scene();
    room.giveCode(maya.code, "phone");
    room.join("Jo", "tablet");
    joinAsGuest(room, "Kim");
    const next = own.room();
    for (const device of ["phone", "tablet"]) {
      const claim = claimByDevice(likelySeat(db, next.current, device));
      seatPupil(db, next.current, claim, device, next.now);
    }
    next.knock("Kim", "guest", true);
    expect(next.view.names).toEqual(["Maya Berg"]);
    expect(waiting(next)).toEqual([
      ["Jo", undefined],
      ["Kim", "stranger"],
    ]);
    next.giveCode(own.listed[1].code, "tablet");
    expect([holder(next, "tablet"), waiting(next).length]).toEqual(["Jo", 1]);
  });

  test("a guest cannot begin timed homework, or read it, until the teacher says yes", () => {
    const { own } = scene();
    const homework = { opensAt: 0, closesAt: 9e6, timeZone: "UTC", attempts: 1 };
    const room = own.room(0, { homework });
    room.knock("Nobody", "phone", true);
    expect([holder(room, "phone"), room.view.names]).toEqual([undefined, []]);
    room.now = 9e6;
    expect([door(room, "phone"), room.view.waiting]).toEqual([undefined, []]);
  });

  test("a class with an empty list asks the teacher too, who lets all in with one press", () => {
    const db = scratchDatabase();
    const room = new ScratchClass(db, scratchAuthor(db), []).room();
    for (const name of ["Kim", "Li"]) room.knock(name);
    expect(room.view.names).toEqual([]);
    letAllIn(room);
    expect(room.view.names).toEqual(["Kim", "Li"]);
  });
});

test("a device's second name waits for the teacher, who is told whose it was", () => {
  const room = roomWithoutClass();
  room.join("Spy", "tablet").begin();
  handOver(room.db, "tablet");
  room.knock("Sam", "tablet");
  letAllIn(room);
  expect(room.view).toMatchObject({ names: ["Spy"], waiting: [{ formerName: "Spy" }] });
  expect(room.letIn("tablet").view.name).toBe("Sam");
});

test("no more wait, or are let in, than a room seats", () => {
  const room = roomWithoutClass();
  const last = room.join("Last", "tablet");
  remove(room, last);
  room.knock("Last", "tablet");
  room.db.$client.transaction(() => {
    for (let n = 0; n < ROOM.mostPupils; n++) room.knock(`Pupil ${n}`);
    for (let n = 1; n < ROOM.mostPupils; n++) room.knock("Pupil 0", `rival ${n}`, true);
  })();
  expect(room.knock("Pupil 0", "one too many", true)).toBe("roomFull");
  const [{ requestId }] = room.view.waiting;
  expect(room.teacher({ type: "letIn", requestId, isAfresh: false })).toBe("roomFull");
});

describe("a pupil who was removed", () => {
  test("must ask, even with a card, and comes back to the same marks and no fresh attempt", async () => {
    const { room, maya, marks } = scene();
    remove(room, room.join("Maya", "phone").begin().play(ALL_RIGHT));
    room.giveCode(maya.code, "phone");
    letAllIn(room);
    expect(waiting(room)).toEqual([["Maya Berg", "removed"]]);
    expect(room.letIn("phone").view).toMatchObject({ mayBegin: false, marks: { score: 3 } });
    expect([await marks(), room.view.removed]).toEqual([[3], []]);
  });

  test("is not called absent, nor offered a code that would not let them in", () => {
    const { db, room, maya } = scene();
    remove(room, room.join("Maya", "phone"));
    room.giveCode(maya.code, "phone");
    room.knock("Jo", "tablet");
    expect(room.view.absent).toEqual(["Jo", "Sam"]);
    const offers = ["phone", "tablet"].map((id) => mayUseCode(db, requestFrom(db, room.id, id)));
    expect(offers).toEqual([false, true]);
  });

  test("in a room without a class must ask too, and stops asking when brought back", () => {
    const room = roomWithoutClass();
    const sam = room.join("Sam", "phone").begin().play(ALL_RIGHT);
    remove(room, sam);
    room.knock("sam", "phone");
    expect(waiting(room)).toEqual([["Sam", "removed"]]);
    room.teacher({ type: "remove", playerId: sam.playerId, isRemoved: false });
    expect([room.view.waiting, sam.view.marks.score]).toEqual([[], 3]);
  });

  test("can start afresh after an impostor, whose answers the teacher can still count", async () => {
    const { room, marks } = scene();
    const impostor = room.join("Maya", "prankster").begin().play({ Peru: "Lima" });
    room.knock("Maya", "phone", true);
    const maya = room.letIn("phone", true);
    expect(maya.view).toMatchObject({ mayBegin: true, attempt: undefined });
    const { id } = maya.begin().view.attempt;
    expect(await marks()).toEqual([0]);

    const [{ playerId, hasSuccessor }] = room.view.removed;
    expect(hasSuccessor).toBe(true);
    room.teacher({ type: "bringWorkBack", playerId });
    expect([await marks(), room.view.removed]).toEqual([[1], []]);
    expect(() => impostor.view).toThrow("notFound");
    expect(maya.view.attempt).toMatchObject({ id, endReason: undefined });
    expect(maya.play(ALL_RIGHT).view.marks.score).toBe(3);
  });
});
