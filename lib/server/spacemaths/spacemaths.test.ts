import { expect, test } from "vitest";
import type { Database } from "@/lib/server/database";
import { missionPlays } from "@/lib/server/play/games";
import { missedSums } from "@/lib/spacemaths/facts";
import type { Plan } from "@/lib/spacemaths/plan";
import type { MissionMove } from "@/lib/spacemaths/rules";
import { scratchDatabase } from "@/testing/database";
import { bestBeside, factsKnownBy, startMission } from "./spacemaths";

const PLAN: Plan = { kind: "mission", level: 5 };
const KIM = { deviceId: "home", name: "Kim" };

/** Misses the first `misses` sums once each, and stops after `count` sums. */
function fly(db: Database, playId: string, misses: number, count = 20) {
  const state = () => missionPlays.state(db, playId, 0);
  const move = (made: object) =>
    missionPlays.move(db, playId, "player", { ...made, step: state().step } as MissionMove, 0);
  const { sums } = state().setup;
  sums.slice(0, count).forEach(({ answer }, at) => {
    if (at < misses) move({ type: "answer", value: 0 });
    move({ type: "answer", value: answer });
    move({ type: "next" });
    move({ type: "endWave", hits: 1 });
  });
  return sums;
}

test("a child's missed sums return, even from a mission left unfinished, until they are put right", () => {
  const db = scratchDatabase();
  const missed = fly(db, startMission(db, PLAN, KIM, 0), 3, 4).slice(0, 3);
  for (const other of [
    { ...KIM, name: "Lee" },
    { ...KIM, name: "" },
    { ...KIM, deviceId: "away" },
  ])
    expect(factsKnownBy(db, other, 0).size).toBe(0);

  const later = fly(db, startMission(db, PLAN, { ...KIM, name: "kim" }, 0), 0);
  expect(later).toEqual(expect.arrayContaining(missed));
  expect(missedSums(factsKnownBy(db, KIM, 0))).toEqual([]);
});

test("a personal best comes from the child's other finished missions of the same kind", () => {
  const db = scratchDatabase();
  const first = startMission(db, PLAN, KIM, 0);
  fly(db, first, 6);
  fly(db, startMission(db, PLAN, KIM, 0), 0, 19);
  fly(db, startMission(db, { ...PLAN, level: 2 }, KIM, 0), 0);
  fly(db, startMission(db, PLAN, { ...KIM, name: "Lee" }, 0), 0);
  expect(bestBeside(db, first, KIM, 0)).toBeUndefined();
  expect(bestBeside(db, startMission(db, PLAN, KIM, 0), KIM, 0)).toBe(14);
});
