import { expect, test } from "vitest";
import type { Database } from "@/lib/server/database";
import { unfinishedPlays } from "@/lib/server/play/devices";
import { simonPlays } from "@/lib/server/play/games";
import { wantedNow } from "@/lib/simon/rules";
import type { Settings } from "@/lib/simon/settings";
import { scratchDatabase } from "@/testing/database";
import { simonBests, startSimon } from "./simon";

function reach(db: Database, length: number, settings: Partial<Settings> = {}) {
  const id = startSimon(
    db,
    { mode: "repeat", goal: 8, timed: true, language: "en", ...settings },
    "home",
    0,
  );
  for (let turn = 0; turn < length; turn++) {
    const presses = wantedNow(simonPlays.state(db, id, 0));
    simonPlays.move(db, id, "player", { type: "turn", turn, presses }, 0);
  }
  return id;
}

test("a household has a best for each game, with and without the time limit", () => {
  const db = scratchDatabase();
  const won = reach(db, 8);
  reach(db, 3);
  reach(db, 5, { timed: false });
  reach(db, 14, { mode: "listen", goal: 14 });
  expect(simonBests(db, "home")).toEqual({
    repeat: { timed: 8, untimed: 5 },
    listen: { timed: 14, untimed: 0 },
  });
  expect(simonBests(db, "home", won).repeat.timed).toBe(3);
  expect(simonBests(db, "away").repeat.timed).toBe(0);
});

test("a new game ends the one before, so only one is offered to continue", () => {
  const db = scratchDatabase();
  reach(db, 2);
  const latest = reach(db, 1);
  expect(unfinishedPlays(db, "home", 0).map(({ id }) => id)).toEqual([latest]);
});

test("a game that is left unfinished counts for the length it has reached", () => {
  const db = scratchDatabase();
  reach(db, 2);
  const paused = reach(db, 5);
  expect(simonBests(db, "home").repeat).toEqual({ timed: 5, untimed: 0 });
  expect(simonBests(db, "home", paused).repeat.timed).toBe(2);
  reach(db, 1);
  expect(simonBests(db, "home").repeat.timed).toBe(5);
});
