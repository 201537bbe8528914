import { expect, test } from "vitest";
import type { RoundMove } from "@/lib/play/round/moves";
import type { Database } from "@/lib/server/database";
import { householdCode, joinHousehold } from "@/lib/server/family/household/household-codes";
import { WRONG_CODES } from "@/lib/server/http/guessing";
import { newId } from "@/lib/server/ids";
import { takeControls, watchShow } from "@/lib/server/show/big-screens";
import { planOfShow, startShow } from "@/lib/server/show/shows";
import { accounts } from "@/lib/server/tables/account";
import { pairingOf } from "@/lib/show/pairing";
import type { Pairing } from "@/lib/show/pairing";
import type { ShowMove } from "@/lib/show/show";
import { scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { scratchShow } from "@/testing/show";
import { findPlay, householdOf } from "./devices";
import { showPlays } from "./games";
import { offerCode, redeemCode } from "./play-codes";

const codeOfHousehold = (db: Database, deviceId: string) =>
  householdCode(db, householdOf(db, deviceId, 0));

const MINUTE = 60_000;
const NO_SUCH_CODE = { refusal: { code: "noSuchCode" } };

function scene(withMaster = false) {
  const db = scratchDatabase();
  const [laptop, phone, tv] = [newId(), newId(), newId()];
  const playId = scratchShow(db, laptop, { withMaster });
  const offer = (pairing: Pairing, from = laptop) => {
    const offered = offerCode(db, { playId, pairing }, from, 0);
    return offered.ok ? offered.value : offered.refusal.code;
  };
  const enter = (code: string, deviceId: string, now = 0) =>
    redeemCode(db, code, { deviceId, address: deviceId }, now);
  const roleOf = (deviceId: string) => findPlay(db, playId, deviceId)?.role;
  return { db, playId, laptop, phone, tv, offer, enter, roleOf };
}

test("one code lets any number of screens watch, however it is typed", () => {
  const { offer, enter, roleOf, laptop, phone, tv } = scene();
  const code = offer("screen");
  expect([offer("screen"), pairingOf(code)]).toEqual([code, "screen"]);
  enter(` ${code.toLowerCase()} `, tv);
  enter(code, phone);
  expect([laptop, phone, tv].map(roleOf)).toEqual(["player", "screen", "screen"]);
});

test("a second window keeps its device's controls, and is shown no answer", () => {
  const { db, playId, offer, enter, roleOf, laptop } = scene(true);
  enter(offer("screen"), laptop);
  showPlays.move(db, playId, "host", { type: "round", round: 0, move: { type: "start" } }, 0);
  expect(roleOf(laptop)).toBe("host");
  const seen = JSON.stringify(watchShow(db, playId, laptop, 0));
  expect(seen).toContain("Question");
  expect(seen).not.toContain("secret");
});

test.each([
  [false, "player"],
  [true, "host"],
])("a code for the controls works once, and swaps the roles (master: %s)", (withMaster, role) => {
  const { db, playId, offer, enter, roleOf, laptop, phone, tv } = scene(withMaster);
  const code = offer("controls");
  enter(code, phone);
  expect([laptop, phone].map(roleOf)).toEqual(["screen", role]);
  expect(enter(code, tv)).toMatchObject(NO_SUCH_CODE);
  takeControls(db, playId, laptop, 0);
  expect([laptop, phone].map(roleOf)).toEqual([role, "screen"]);
});

test("a new phone joins the household, but one that has a household keeps it", () => {
  const { db, offer, enter, laptop, phone, tv } = scene();
  const own = householdOf(db, tv, 0);
  enter(offer("controls"), phone);
  enter(offer("controls", phone), tv);
  expect([phone, tv].map((id) => householdOf(db, id, 0))).toEqual([
    householdOf(db, laptop, 0),
    own,
  ]);
});

test("a new phone does not join the household of an author who is signed in", () => {
  const { db, playId, enter, roleOf, laptop, phone } = scene();
  enter(offerCode(db, { playId, pairing: "controls" }, laptop, 0, "teacher").value, phone);
  expect(roleOf(phone)).toBe("player");
  expect(findPlay(db, scratchShow(db, laptop), phone)?.role).toBeNull();
});

test("another device of the household only watches until it takes the controls", () => {
  const { db, playId, offer, roleOf, laptop, phone } = scene();
  joinHousehold(db, { deviceId: phone, address: phone }, codeOfHousehold(db, laptop), 0);
  const send = (deviceId: string, move: RoundMove) =>
    showPlays.move(db, playId, roleOf(deviceId)!, { type: "round", round: 0, move }, 0).view;
  send(laptop, { type: "start" });
  const running = { turn: { round: { status: "running" } } };
  expect(send(phone, { type: "pause", away: true })).toMatchObject(running);
  expect(offer("controls", phone)).toBe("notInControl");
  takeControls(db, playId, phone, 0);
  expect([laptop, phone].map(roleOf)).toEqual(["screen", "player"]);
  expect(send(laptop, { type: "pause", away: true })).toMatchObject(running);
});

test.each([false, true])(
  "after the end, every device of the household has the controls (master: %s)",
  (withMaster) => {
    const { db, playId, offer, enter, roleOf, laptop, phone, tv } = scene(withMaster);
    const tablet = newId();
    joinHousehold(db, { deviceId: tablet, address: tablet }, codeOfHousehold(db, laptop), 0);
    enter(offer("screen"), tv);
    enter(offer("controls"), phone);
    const send = (move: ShowMove, now: number) =>
      showPlays.move(db, playId, roleOf(phone)!, move, now);
    for (const [step, round] of [0, 1, 1].entries()) {
      send({ type: "round", round, move: { type: "start" } }, step * 2 * MINUTE);
      send({ type: "moveOn", step }, (step + 1) * 2 * MINUTE);
    }
    const hasControls = (deviceId: string) =>
      showPlays.look(db, playId, roleOf(deviceId)!, 6 * MINUTE).view.hasControls;
    expect([phone, laptop, tablet, tv].map(hasControls)).toEqual([true, true, true, false]);
  },
);

test("a television can neither take the controls nor hand them out, and a stranger sees nothing", () => {
  const { db, playId, offer, enter, roleOf, phone, tv } = scene(true);
  enter(offer("screen"), tv);
  takeControls(db, playId, tv, 0);
  expect(roleOf(tv)).toBe("screen");
  expect([offer("controls", tv), offer("screen", phone)]).toEqual(["notInControl", "notInControl"]);
  expect(watchShow(db, playId, phone, 0)).toBeUndefined();
});

test("a code for the controls ends when it is replaced, or after ten minutes", () => {
  const { offer, enter, phone, tv } = scene();
  const [replaced, latest, forScreens] = [offer("controls"), offer("controls"), offer("screen")];
  expect(enter(replaced, phone)).toMatchObject(NO_SUCH_CODE);
  expect(enter(latest, phone, 10 * MINUTE)).toMatchObject(NO_SUCH_CODE);
  expect(enter(forScreens, tv, 10 * MINUTE).ok).toBe(true);
});

test("codes end with the game", () => {
  const { db, playId, offer, enter, tv } = scene();
  const code = offer("screen");
  for (const [step, round] of [0, 1, 1].entries()) {
    const now = step * 2 * MINUTE;
    showPlays.move(db, playId, "player", { type: "round", round, move: { type: "start" } }, now);
    showPlays.move(db, playId, "player", { type: "moveOn", step }, now + 2 * MINUTE);
  }
  expect(enter(code, tv, 6 * MINUTE)).toMatchObject(NO_SUCH_CODE);
  expect(offer("screen")).toBe("notInControl");
});

test("after too many wrong codes even the right one must wait", () => {
  const { offer, enter, tv } = scene();
  const code = offer("screen");
  for (let tries = 0; tries < WRONG_CODES.device.burst; tries++) enter("AAAAA", tv);
  expect(enter(code, tv)).toMatchObject({ refusal: { code: "tooManyTries" } });
  expect(enter(code, tv, WRONG_CODES.device.refillMs).ok).toBe(true);
});

test("a screen follows to the next show of the evening, but not to the next day's", () => {
  const { db, playId, offer, enter, laptop, tv } = scene();
  enter(offer("screen"), tv);
  const quizId = scratchQuiz(db, null, ["A?", "B?"]);
  const onPack = { contenders: [{ name: "Zed", occupation: "", quizId }], generalQuizId: quizId };
  const nextId = scratchShow(db, laptop, onPack, 30 * MINUTE);
  expect(watchShow(db, playId, tv, 30 * MINUTE)?.view.nextId).toBe(nextId);
  const tomorrow = scratchShow(db, laptop, onPack, 24 * 60 * MINUTE);
  expect(watchShow(db, tomorrow, tv, 24 * 60 * MINUTE)).toBeUndefined();
});

test("only the household's own screens follow to a private quiz that they have not been shown", () => {
  const { db, playId, offer, enter, laptop, phone, tv } = scene();
  enter(offer("screen"), tv);
  joinHousehold(db, { deviceId: phone, address: phone }, codeOfHousehold(db, laptop), 0);
  const authorId = db.select().from(accounts).get()?.id;
  const plan = planOfShow(db, playId, laptop)!;
  const sameQuiz = startShow(db, plan, { deviceId: laptop, authorId }, MINUTE).value;
  const nextAfter = (id: string) =>
    [tv, phone].map((deviceId) => watchShow(db, id, deviceId, MINUTE)?.view.nextId);
  expect(nextAfter(playId)).toEqual([sameQuiz, sameQuiz]);
  const otherQuiz = scratchShow(db, laptop, {}, 2 * MINUTE);
  expect(nextAfter(sameQuiz)).toEqual([undefined, otherQuiz]);
  expect(watchShow(db, otherQuiz, tv, 2 * MINUTE)).toBeUndefined();
});
