import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spacedCode } from "@/lib/family/household/code";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import { WRONG_CODES } from "@/lib/server/http/guessing";
import {
  challengeOf,
  enterChallenge,
  readChallenge,
  recordsFor,
  seatInRound,
  startRound,
} from "@/lib/server/mastermind/mastermind";
import { findPlay, householdOf, unfinishedPlays } from "@/lib/server/play/devices";
import { mastermindPlays, showPlays, simonPlays } from "@/lib/server/play/games";
import { seatsOf } from "@/lib/server/play/players";
import { planOfShow, startShow } from "@/lib/server/show/shows";
import { simonBests, startSimon } from "@/lib/server/simon/simon";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { wantedNow } from "@/lib/simon/rules";
import { scratchDatabase, scratchFolder } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { familiarityOf, recordEncounters } from "./encounters";
import { forgetMember } from "./forgetting";
import {
  householdCode,
  joinHousehold,
  removeOtherDevices,
  renewHouseholdCode,
} from "./household-codes";
import { saveMember } from "./member-details";
import { membersOn } from "./members";

const YEAR = 366 * 24 * 60 * 60 * 1000;
const SIMON = { mode: "repeat", goal: 8, timed: false, language: "en" } as const;
const BLANK = { portrait: "fox", age: null, helps: null, language: null } as const;

const add = (db, deviceId, name, more = {}) =>
  saveMember(db, deviceId, undefined, { ...BLANK, name, ...more }, 0).value;
const codeOf = (db, deviceId) => householdCode(db, householdOf(db, deviceId, 0));
const enter = (db, deviceId, code, now = 0) =>
  joinHousehold(db, { deviceId, address: deviceId }, code, now);
const forget = (db, deviceId, playerId) =>
  forgetMember(db, householdOf(db, deviceId, 0), playerId, 0);

function show(db, deviceId, names) {
  const quizId = scratchQuiz(db, null, ["A?", "B?", "C?", "D?", "E?", "F?"]);
  const contenders = names.map((name) => ({ name, occupation: `Mother of ${name}`, quizId }));
  const plan = { contenders, generalQuizId: quizId, seconds: 60 };
  return startShow(db, plan, { deviceId, authorId: undefined }, 0).value;
}
const contendersIn = (db, playId) =>
  showPlays.state(db, playId, 0).plan.contenders.map(({ playerId }) => playerId);

test("a player is renamed without a clash, and only by their own household", async () => {
  const db = scratchDatabase();
  const jo = add(db, "tv", "Jo", { age: 6, helps: [], language: "nb" });
  add(db, "tv", "Sam");
  const save = (deviceId, playerId, name) =>
    saveMember(db, deviceId, playerId, { ...BLANK, name }, 0);
  expect(save("tv", jo, "SAM").refusal).toEqual({ code: "nameTaken", values: { name: "Sam" } });
  expect(save("tv", undefined, "jo").refusal.code).toBe("nameTaken");
  expect(save("stranger", jo, "Mine").refusal.code).toBe("playerGone");
  await forget(db, "stranger", jo);
  expect(membersOn(db, "tv", 0)[0].preferences).toEqual({ helps: [], language: "nb" });
  save("tv", jo, "JO");
  expect(membersOn(db, "tv", 0)[0]).toEqual({
    playerId: jo,
    name: "JO",
    portrait: "fox",
    age: null,
    preferences: {},
  });
});

test("a player grows older from the day that their age was given, to a game or to the page", () => {
  const db = scratchDatabase();
  const fly = (age) =>
    startMission(db, { kind: "mission", level: 1 }, { deviceId: "tv", name: "Jo", age }, 0);
  fly(6);
  fly(12);
  const [{ playerId }] = membersOn(db, "tv", 0);
  saveMember(db, "tv", playerId, { ...BLANK, name: "Joanna", age: 6 }, YEAR / 2);
  expect(membersOn(db, "tv", YEAR)[0].age).toBe(7);
});

test("a joining device brings its games, and namesakes become one player", () => {
  const db = scratchDatabase();
  const jo = add(db, "tv", "Jo", { portrait: "owl" });
  const atHome = show(db, "tv", ["Jo"]);
  const otherJo = add(db, "phone", "JO", { age: 9 });
  const away = show(db, "phone", ["JO", "Kim"]);
  recordEncounters(db, away, [{ playerId: otherJo, questionId: "q", outcome: "watched" }], 0);
  expect(contendersIn(db, away)).toContain(otherJo);
  enter(db, "tablet", codeOf(db, "phone"));
  expect(findPlay(db, atHome, "phone").role).toBeNull();

  expect(enter(db, "phone", spacedCode(codeOf(db, "tv")).toLowerCase()).ok).toBe(true);
  expect(enter(db, "phone", codeOf(db, "tv")).ok).toBe(true);
  expect(membersOn(db, "tablet", 0)).toMatchObject([
    { playerId: jo, name: "Jo", portrait: "owl", age: 9 },
    { name: "Kim" },
  ]);
  expect(contendersIn(db, away)).toEqual(Object.keys(seatsOf(db, away)));
  expect(contendersIn(db, away)[0]).toBe(jo);
  expect(familiarityOf(db, jo, [{ id: "q" }]).has("q")).toBe(true);
  expect(findPlay(db, atHome, "phone").isAtHome).toBe(true);
  expect(findPlay(db, atHome, "stranger").role).toBeNull();
  expect(unfinishedPlays(db, "tv", 0)).toHaveLength(2);
});

test("a new code replaces the old, and a guesser is held up even with the right one", () => {
  const db = scratchDatabase();
  const old = codeOf(db, "tv");
  const code = renewHouseholdCode(db, householdOf(db, "tv", 0));
  expect(enter(db, "guesser", " - ").refusal.code).toBe("noCode");
  for (let tries = 0; tries < WRONG_CODES.device.burst; tries++)
    expect(enter(db, "guesser", old).refusal.code).toBe("noSuchHousehold");
  expect(enter(db, "guesser", code).refusal.code).toBe("tooManyTries");
  expect(enter(db, "guesser", code, WRONG_CODES.device.refillMs).ok).toBe(true);
});

test("a removed device loses the players, its games and the way back, and the household keeps them", () => {
  const db = scratchDatabase();
  const old = codeOf(db, "tv");
  enter(db, "lost phone", old);
  const playId = show(db, "lost phone", ["Sam"]);
  add(db, "neighbour", "Jo");
  removeOtherDevices(db, householdOf(db, "tv", 0), "tv");

  const namesOn = (device) => membersOn(db, device, 0).map(({ name }) => name);
  expect(["tv", "lost phone", "neighbour"].map(namesOn)).toEqual([["Sam"], [], ["Jo"]]);
  expect(findPlay(db, playId, "tv").isAtHome).toBe(true);
  expect(findPlay(db, playId, "lost phone").role).toBeNull();
  expect(enter(db, "lost phone", old).refusal.code).toBe("noSuchHousehold");
});

test("a forgotten player leaves the file, and a shared show stays until all are forgotten", async () => {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  const [alone, shared] = [show(db, "tv", ["Zebedee"]), show(db, "tv", ["Zebedee", "Sam"])];
  const [zebedee, sam] = contendersIn(db, shared);
  expect(await forget(db, "tv", zebedee)).toMatchObject({ ok: true });

  expect(findPlay(db, alone, "tv")).toBeUndefined();
  expect(contendersIn(db, shared)).toEqual(Object.keys(seatsOf(db, shared)));
  expect(contendersIn(db, shared)).not.toContain(zebedee);
  expect(planOfShow(db, shared, "tv").contenders.map(({ name }) => name)).toEqual(["", "Sam"]);
  for (const file of readdirSync(folder))
    expect(readFileSync(join(folder, file)).includes("Zebedee"), file).toBe(false);

  await forget(db, "tv", sam);
  expect(findPlay(db, shared, "tv")).toBeUndefined();
  expect(db.$client.prepare("select * from snapshots").all()).toEqual([]);
});

test("a forgotten player's first try stays on a shared table, and is nobody's best", async () => {
  const db = scratchDatabase();
  const win = (playId) => {
    const guess = mastermindPlays.state(db, playId, 0).setup.code;
    mastermindPlays.move(db, playId, "player", { type: "guess", attempt: 0, guess }, 0);
  };
  const [jo, sam] = [add(db, "tv", "Jo"), add(db, "tv", "Sam")];
  const first = startRound(db, FIRST_SETUP, "tv", 0);
  const challengeId = challengeOf(db, first);
  for (const playerId of [sam, jo, add(db, "away", "Kim")]) seatInRound(db, first, playerId);
  win(first);
  for (const [deviceId, name] of [
    ["tv", "Jo"],
    ["tv", "Sam"],
    ["away", "Kim"],
  ])
    win(enterChallenge(db, challengeId, { deviceId, name }, 0));
  seatInRound(db, first, sam);
  const names = () => readChallenge(db, challengeId, 0).table.map(({ name }) => name);
  const next = startRound(db, FIRST_SETUP, "tv", 0);
  expect(names()).toEqual(["Jo", "Sam", "Kim"]);
  expect(recordsFor(db, next, FIRST_SETUP).best?.attempts).toBe(1);

  await forget(db, "tv", jo);
  await forget(db, "tv", sam);
  expect(names()).toEqual(["", "", "Kim"]);
  expect(recordsFor(db, next, FIRST_SETUP).best).toBeUndefined();
});

test("each player has their own bests in Simon", () => {
  const db = scratchDatabase();
  const [jo, sam] = [add(db, "tv", "Jo"), add(db, "tv", "Sam")];
  const playId = startSimon(db, { ...SIMON, playerId: jo }, "tv", 0);
  const presses = wantedNow(simonPlays.state(db, playId, 0));
  simonPlays.move(db, playId, "player", { type: "turn", turn: 0, presses }, 0);
  const next = startSimon(db, { ...SIMON, playerId: add(db, "away", "Kim") }, "tv", 0);
  expect(seatsOf(db, next)).toEqual({});
  const bests = [jo, sam, undefined].map((id) => simonBests(db, "tv", next, id).repeat.untimed);
  expect(bests).toEqual([1, 0, 0]);
});
