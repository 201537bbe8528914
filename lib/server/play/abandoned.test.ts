import { expect, test } from "vitest";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import type { Database } from "@/lib/server/database";
import { clearEmptyHouseholds } from "@/lib/server/family/household/empty-households";
import { startPractice } from "@/lib/server/family/practice/practice";
import {
  challengeOf,
  enterChallenge,
  readChallenge,
  startRound,
} from "@/lib/server/mastermind/mastermind";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { simonBests, startSimon } from "@/lib/server/simon/simon";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { devices, groups, players, plays, snapshots } from "@/lib/server/tables/play";
import { wantedNow } from "@/lib/simon/rules";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { scratchShow } from "@/testing/show";
import { ABANDONED_AFTER_MS, clearAbandonedPlays, dismissPlay } from "./abandoned";
import { findHousehold, findPlay, grantRole, householdOf, unfinishedPlays } from "./devices";
import { missionPlays, practicePlays, showPlays, simonPlays } from "./games";

const LATER = ABANDONED_AFTER_MS + 60_000;
const ENDLESS = { mode: "repeat", goal: "endless", timed: false, language: "en" } as const;
const MISSION = { kind: "mission", level: 1 } as const;

async function clear(db: Database, now = LATER) {
  await clearAbandonedPlays(db, now);
  await clearEmptyHouseholds(db, now);
}

const standingOf = (db: Database, playId: string) => findPlay(db, playId, undefined)?.standing;

function practise(db: Database, deviceId: string) {
  loadPacks(db, readPacks("packs").slice(0, 1), 0);
  const order = { who: { name: "" }, quizId: readPacks("packs")[0]?.id ?? "", helps: [] };
  const started = startPractice(db, order, { deviceId, authorId: undefined }, 0);
  if (!started.ok) throw new Error(started.refusal.code);
  return started.value;
}

test("clears abandoned home games, and the households that are left with nothing", async () => {
  const db = scratchDatabase();
  scratchShow(db, "named");
  startRound(db, FIRST_SETUP, "a", 0);
  startSimon(db, ENDLESS, "b", 0);
  startMission(db, MISSION, { deviceId: "c", name: "" }, 0);
  practise(db, "d");
  await clear(db, ABANDONED_AFTER_MS);
  expect(db.select().from(plays).all()).toHaveLength(5);

  householdOf(db, "new", LATER);
  await clear(db);
  expect([db.select().from(plays).all(), db.select().from(snapshots).all()]).toEqual([[], []]);
  expect(db.select().from(devices).orderBy(devices.id).all()).toMatchObject([
    { id: "named" },
    { id: "new" },
  ]);
  expect(db.select().from(groups).all()).toHaveLength(2);
});

test("counts from the latest move, and keeps the television that watches the game", async () => {
  const db = scratchDatabase();
  const playId = scratchShow(db, "phone");
  householdOf(db, "tv", 0);
  grantRole(db, playId, "tv", "screen");
  showPlays.move(
    db,
    playId,
    "player",
    { type: "round", round: 0, move: { type: "start" } },
    LATER - 1,
  );
  await clear(db);
  expect(findPlay(db, playId, "tv")?.role).toBe("screen");
});

test("never clears a room, an attempt or a room's mission", async () => {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  new ScratchRoom(db, authorId);
  new ScratchRoom(db, authorId, { task: { kind: "mission", plan: MISSION } })
    .start()
    .join("Kim")
    .begin();
  const pupil = new ScratchClass(db, authorId, ["Sam"]).room().join("Sam").begin();
  new ScratchClass(db, scratchAuthor(db), []);
  const everything = () => [plays, groups, players].map((table) => db.select().from(table).all());
  const before = everything();
  await clear(db, 100 * LATER);
  for (const { id } of db.select().from(plays).all()) dismissPlay(db, id, pupil.deviceId);
  expect(everything()).toEqual(before);
  expect(before[0]).toHaveLength(5);
});

test("finishes, and then keeps for good, a game that has a result", async () => {
  const db = scratchDatabase();
  const simon = startSimon(db, ENDLESS, "home", 0);
  const presses = wantedNow(simonPlays.state(db, simon, 0));
  simonPlays.move(db, simon, "player", { type: "turn", turn: 0, presses }, 0);

  const practice = practise(db, "home");
  practicePlays.move(
    db,
    practice,
    "player",
    { type: "round", move: { type: "pass", question: 0 } },
    0,
  );

  const mission = startMission(db, MISSION, { deviceId: "home", name: "" }, 0);
  for (let at = missionPlays.state(db, mission, 0); at.attempts.length < at.setup.sums.length;) {
    const { step, phase } = at;
    const value = at.setup.sums[at.attempts.length]?.answer ?? 0;
    const type = phase.name === "asking" ? "answer" : phase.name === "wave" ? "endWave" : "next";
    at = missionPlays.advance(db, mission, "player", { type, step, value, hits: 0 }, 0).state;
  }

  const show = scratchShow(db, "home");
  for (const round of [0, 1]) {
    const send = (move: Parameters<typeof showPlays.move>[3]) =>
      showPlays.move(db, show, "player", move, 0);
    if (round === 1) for (const step of [0, 1]) send({ type: "moveOn", step });
    send({ type: "round", round, move: { type: "start" } });
    for (const question of [0, 1, 2])
      send({ type: "round", round, move: { type: "answer", question, typed: "no" } });
  }

  const all = [simon, practice, mission, show];
  expect(all.map((id) => standingOf(db, id))).not.toContain("finished");
  await clear(db);
  await clear(db, 100 * LATER);
  expect(all.map((id) => standingOf(db, id))).toEqual(all.map(() => "finished"));
  expect(simonBests(db, "home").repeat.untimed).toBe(1);
});

test("keeps the code of a challenge that somebody has taken", async () => {
  const db = scratchDatabase();
  const challengeId = challengeOf(db, startRound(db, FIRST_SETUP, "sender", 0));
  enterChallenge(db, challengeId, { deviceId: "friend", name: "Kim" }, LATER);
  await clear(db);
  expect(readChallenge(db, challengeId)?.table.map(({ result }) => result?.ending)).toEqual([
    "left",
    undefined,
  ]);
});

test("a household dismisses its game and its guest, a television only its own view of it", () => {
  const db = scratchDatabase();
  const contenders = [{ name: "Guest", occupation: "", quizId: "", isGuest: true }];
  const quizId = showPlays.state(db, scratchShow(db, "other"), 0).plan.generalQuizId;
  db.$client.exec("update quizzes set is_open = 1");
  const playId = scratchShow(db, "phone", {
    contenders: contenders.map((one) => ({ ...one, quizId })),
  });
  householdOf(db, "tv", 0);
  grantRole(db, playId, "tv", "screen");
  for (const deviceId of ["other", "tv"]) dismissPlay(db, playId, deviceId);
  expect(["tv", "phone"].map((id) => unfinishedPlays(db, id, 0).length)).toEqual([0, 1]);

  dismissPlay(db, playId, "phone");
  expect(standingOf(db, playId)).toBeUndefined();
  expect(db.select().from(players).all()).toMatchObject([{ groupId: findHousehold(db, "other") }]);
});
