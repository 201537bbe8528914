import { expect, test } from "vitest";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import type { Database } from "@/lib/server/database";
import { mastermindPlays } from "@/lib/server/play/games";
import { scratchDatabase } from "@/testing/database";
import {
  challengeOf,
  enterChallenge,
  leaveRound,
  nameRound,
  readChallenge,
  recordsFor,
  startRound,
  triesInProgress,
} from "./mastermind";

function win(db: Database, playId: string, attempts: number) {
  const { code } = mastermindPlays.state(db, playId, 0).setup;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const guess = attempt === attempts - 1 ? code : code.with(0, (code[0] + 1) % 4);
    mastermindPlays.move(db, playId, "player", { type: "guess", attempt, guess }, 1000);
  }
  return playId;
}

test("a link and a kept code give the same code, and feed one table", () => {
  const db = scratchDatabase();
  const first = win(db, startRound(db, { ...FIRST_SETUP, colours: 9 }, "home", 0), 5);
  nameRound(db, first, "Kim", 0);
  const challengeId = challengeOf(db, first);
  const kept = win(db, enterChallenge(db, challengeId, { deviceId: "home", name: "Lee" }, 0)!, 3);
  const linked = enterChallenge(db, challengeId, { deviceId: "away", name: "Mo" }, 0)!;
  const setups = [first, kept, linked].map((playId) => mastermindPlays.state(db, playId, 0).setup);
  expect(setups).toEqual(Array(3).fill(setups[0]));
  expect(readChallenge(db, challengeId)?.table).toMatchObject([
    { name: "Lee", place: 1, result: { attempts: 3, ms: 1000 } },
    { name: "Kim", place: 2 },
    { name: "Mo", result: undefined },
  ]);
  expect(enterChallenge(db, "no-such-id", { deviceId: "away", name: "Mo" }, 0)).toBeUndefined();
});

test("a personal best is for one setup and household, uncoached, on a code not met before", () => {
  const db = scratchDatabase();
  const best = win(db, startRound(db, FIRST_SETUP, "home", 0), 4);
  win(db, startRound(db, FIRST_SETUP, "home", 0), 6);
  win(db, startRound(db, FIRST_SETUP, "away", 0), 1);
  win(db, startRound(db, { ...FIRST_SETUP, duplicates: false }, "home", 0), 1);
  win(db, enterChallenge(db, challengeOf(db, best), { deviceId: "home", name: "Again" }, 0)!, 1);
  const coached = startRound(db, FIRST_SETUP, "home", 0);
  mastermindPlays.move(db, coached, "player", { type: "coach", on: true }, 0);
  win(db, coached, 1);
  expect(recordsFor(db, startRound(db, FIRST_SETUP, "home", 0), FIRST_SETUP)).toMatchObject({
    best: { attempts: 4 },
    isCodeKnown: false,
  });
});

test("a new round ends the device's unfinished one, if nobody has put their name to it", () => {
  const db = scratchDatabase();
  const left = startRound(db, FIRST_SETUP, "home", 0);
  startRound(db, FIRST_SETUP, "home", 0);
  expect(mastermindPlays.state(db, left, 0).end?.how).toBe("left");
});

test("a try in progress outlasts its link being opened again, another link and another player", () => {
  const db = scratchDatabase();
  const [challengeId, otherId] = ["one", "two"].map((deviceId) =>
    challengeOf(db, startRound(db, FIRST_SETUP, deviceId, 0)),
  );
  const enter = (id: string, name: string, deviceId = "home") =>
    enterChallenge(db, id, { deviceId, name }, 0)!;
  const mine = enter(challengeId, "Mo");
  enter(otherId, "Mo");
  expect(enter(challengeId, "mo")).toBe(mine);
  expect(enter(challengeId, "Lee")).not.toBe(mine);
  expect(enter(challengeId, "Mo", "stranger")).not.toBe(mine);
  expect(triesInProgress(db, challengeId, "home").map(({ name }) => name)).toEqual(["Mo", "Lee"]);
  expect(triesInProgress(db, challengeId, undefined)).toEqual([]);

  leaveRound(db, mine, 0);
  expect(enter(challengeId, "Mo")).not.toBe(mine);
});
