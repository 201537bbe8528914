import fc from "fast-check";
import { expect, test } from "vitest";
import { dealMission } from "./plan";
import type { Plan } from "./plan";
import { resultOf, suggestedLevel } from "./results";
import { missionRules as rules } from "./rules";
import type { MissionEvent, MissionMove } from "./rules";

const TIMED: Plan = { kind: "tables", level: 3, tables: [7], timed: true };

function fly(plan: Plan = { kind: "mission", level: 3 }) {
  let state = rules.start({ plan, sums: dealMission(plan, [], 1), waveSeed: 9 });
  const apply = (events: MissionEvent[]) => (state = events.reduce(rules.apply, state));
  const view = (now = 0) => rules.view(apply(rules.due(state, now)), "player", now);
  const move = (made: object, now = 0) => {
    const decided = rules.decide(
      state,
      { step: view(now).step, ...made } as MissionMove,
      "player",
      now,
    );
    if (decided.ok) apply(decided.value);
    return decided.ok;
  };
  const answer = (error = 0, now = 0) =>
    move({ type: "answer", value: state.setup.sums[state.attempts.length]!.answer + error }, now);
  const solve = (misses: number) => {
    for (const error of [[0], [1, 0], [1, 2]][misses]!) answer(error);
    move({ type: "next" });
  };
  const interrupt = (lastBeat: number) => apply(rules.interrupted(state, lastBeat));
  return { view, move, answer, solve, interrupt, state: () => state };
}

test("first tries score, second tries only earn aliens, and every fifth right answer is a wave", () => {
  const anyMisses = fc.array(fc.nat(2), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(anyMisses, fc.nat(50), (misses, hits) => {
      const mission = fly();
      let right = 0;
      for (const count of misses) {
        expect(mission.move({ type: "endWave", hits })).toBe(false);
        mission.solve(count);
        if (count < 2) right++;
        expect(mission.move({ type: "endWave", hits })).toBe(count < 2 && right % 5 === 0);
      }
      expect(mission.view()).toMatchObject({
        phase: { name: "finished" },
        score: misses.filter((count) => count === 0).length,
        bonus: Math.floor(right / 5) * Math.min(hits, 3),
      });
    }),
  );
});

test("the view holds no answer until the second miss", () => {
  const mission = fly();
  expect(JSON.stringify(mission.view())).not.toContain("answer");
  mission.answer(1);
  expect(JSON.stringify(mission.view())).not.toContain("answer");
  mission.answer(2);
  expect(mission.view().phase).toMatchObject({ attempt: { sum: mission.state().setup.sums[0] } });
});

test("a wrong answer that arrives twice uses one try", () => {
  const mission = fly();
  const sent = { type: "answer", step: 0, value: 0 };
  expect([mission.move(sent), mission.move(sent)]).toEqual([true, false]);
});

test("the clock waits for Go, and after six seconds only a second try is left", () => {
  const mission = fly(TIMED);
  expect(mission.view(50_000).phase).toEqual({ name: "paused" });
  mission.move({ type: "resume" }, 50_000);
  expect(mission.view(55_999).phase).toMatchObject({ tries: [], leftMs: 1 });
  expect(rules.standing(mission.state())).toBe("running");
  mission.answer(0, 56_000);
  expect(mission.view()).toMatchObject({ score: 0, towardsWave: 1 });
  mission.move({ type: "next" }, 60_000);
  expect(mission.view(60_000).phase).toMatchObject({ leftMs: 6000 });
});

test("a stop of the server costs no time, and an answer that waited for it still scores", () => {
  const mission = fly(TIMED);
  mission.move({ type: "resume" });
  mission.interrupt(2000);
  expect(rules.standing(mission.state())).toBe("waiting");
  mission.move({ type: "resume" }, 90_000);
  expect(mission.view(90_000).phase).toMatchObject({ leftMs: 4000 });
  mission.interrupt(91_000);
  mission.answer(0, 200_000);
  expect(mission.view().score).toBe(1);
});

test("an answer given in time scores, however long a dropped network holds it up", () => {
  const mission = fly(TIMED);
  mission.move({ type: "resume" });
  const value = mission.state().setup.sums[0].answer;
  expect(mission.view(30_000).phase).toMatchObject({ tries: ["late"] });
  mission.move({ type: "answer", value, inTime: true }, 30_000);
  expect(mission.view()).toMatchObject({ score: 1, phase: { attempt: { tries: [value] } } });
});

test("a wrong answer that was given in time and held up leaves the second try", () => {
  const mission = fly(TIMED);
  mission.move({ type: "resume" });
  mission.move({ type: "answer", value: 0, inTime: true }, 30_000);
  expect(mission.view().phase).toMatchObject({ name: "asking", tries: [0] });
  mission.move({ type: "answer", value: mission.state().setup.sums[0].answer, inTime: true });
  expect(mission.view()).toMatchObject({ score: 0, towardsWave: 1 });
});

test.each([2000, 30_000])("a sum that took %i ms to reach the page gets its whole time", (at) => {
  const mission = fly(TIMED);
  mission.move({ type: "resume" });
  mission.answer();
  const next = { type: "next", step: 1 };
  expect([mission.move(next), mission.move(next, 200)]).toEqual([true, false]);
  mission.move(next, at);
  expect(mission.view(at).phase).toEqual({ name: "paused" });
  mission.move({ type: "resume" }, 40_000);
  expect(mission.view(40_000).phase).toMatchObject({ tries: [], leftMs: 6000 });
});

test.each([
  [3, 18, 4],
  [3, 17, undefined],
  [3, 10, undefined],
  [3, 9, 2],
  [5, 20, undefined],
  [1, 0, undefined],
] as const)("at level %i a score of %i suggests level %s", (level, score, suggested) => {
  const mission = fly({ kind: "mission", level });
  mission.state().setup.sums.forEach((_, at) => {
    mission.solve(at < score ? 0 : 1);
    mission.move({ type: "endWave", hits: 0 });
  });
  expect(suggestedLevel(resultOf(mission.state()))).toBe(suggested);
});
