import fc from "fast-check";
import { expect, test } from "vitest";
import type { Role } from "@/lib/play/game";
import type { RoundMove } from "@/lib/play/round/moves";
import { GRACE_MS } from "@/lib/play/round/round";
import { findPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { PlayStore } from "@/lib/server/play/plays";
import { closeAnswers } from "@/lib/show/rulings";
import type { ShowView } from "@/lib/show/view";
import { scratchDatabase } from "@/testing/database";
import { scratchShow } from "@/testing/show";

function turnIn(view: ShowView) {
  if (view.stage !== "round") throw new Error("No round is on.");
  return view.turn;
}

function scene(withMaster = true, db = scratchDatabase()) {
  const playId = scratchShow(db, "phone", { withMaster });
  const role = findPlay(db, playId, "phone")?.role ?? "screen";
  const send = (move: RoundMove, now = 0, as: Role = role) =>
    showPlays.move(db, playId, as, { type: "round", round: 0, move }, now);
  const play = (move: RoundMove, now = 0) => turnIn(send(move, now).view).round;
  const look = (as: Role) => showPlays.look(db, playId, as, 0).view;
  play({ type: "start" });
  return { db, playId, role, send, play, look };
}

const hear = (question: number, isRight = true): RoundMove => ({ type: "hear", question, isRight });
const takeBack = (question: number): RoundMove => ({ type: "takeBack", question });

test("the device that starts the show is its host, and sees the answer while the clock runs", () => {
  const { role, look, play } = scene();
  expect(role).toBe("host");
  expect(turnIn(look("host")).crib).toEqual({
    answer: expect.stringContaining("secret answer"),
    keywords: [expect.stringContaining("secret keyword")],
    note: expect.stringContaining("secret note"),
  });
  play({ type: "pause" });
  expect(JSON.stringify(look("host"))).not.toContain("secret");
});

test("a verdict is stored with nothing typed, and counts once however often it arrives", () => {
  const { db, playId, play, look } = scene();
  play(hear(0));
  expect(play(hear(0, false))).toMatchObject({
    step: 1,
    score: 1,
    previous: { outcome: { typed: "", kind: "right", grade: { close: false, rule: "spoken" } } },
  });
  expect(new PlayStore(showPlays.game).look(db, playId, "host", 0).view).toEqual(look("host"));
});

test("taking back undoes only the latest press, a pass included, and only once", () => {
  const { play } = scene();
  play(hear(0));
  play({ type: "pass", question: 1 });
  expect(play(takeBack(0))).toMatchObject({ step: 2, passes: 1 });
  play(takeBack(1));
  expect(play(takeBack(1))).toMatchObject({ step: 1, score: 1, passes: 0 });
  expect(play(hear(1))).toMatchObject({ step: 2, score: 2 });
});

test("the question at the buzzer may be finished, and then overturned but not taken back", () => {
  const { play } = scene();
  expect(play(hear(0), 65_000)).toMatchObject({ status: "over", reason: "time", score: 1 });
  expect(play(takeBack(0), 65_000)).toMatchObject({ status: "over", score: 1 });
  expect(play({ type: "rule", question: 0, marks: 0 }, 65_000).score).toBe(0);
});

test("a right answer whose verdict arrives too late is listed as close", () => {
  const turn = turnIn(scene().send(hear(0), 60_000 + GRACE_MS).view);
  expect(turn.round.score).toBe(0);
  expect(closeAnswers([turn])).toHaveLength(1);
});

test("a spoken round takes no typing, and a typed one no verdicts or taking back", () => {
  const typed = scene(false);
  typed.play({ type: "answer", question: 0, typed: "no idea" });
  const refusals = [
    scene().send({ type: "answer", question: 0, typed: "secret" }),
    typed.send(hear(1)),
    typed.send(takeBack(0)),
  ].map(({ refusal }) => refusal?.code);
  expect(refusals).toEqual(["notOffered", "notOffered", "notOffered"]);
});

test("whatever the host presses, a player or a screen can neither move nor see the open answer", () => {
  const db = scratchDatabase();
  const step = fc.nat(2);
  const anyMove = fc.oneof(
    fc.tuple(step, fc.boolean()).map((given) => hear(...given)),
    step.map(takeBack),
    step.map((question): RoundMove => ({ type: "pass", question })),
    step.map((question): RoundMove => ({ type: "rule", question, marks: 1 })),
    fc.constantFrom<RoundMove>({ type: "pause" }, { type: "resume" }),
  );
  fc.assert(
    fc.property(fc.array(anyMove, { minLength: 4 }), (moves) => {
      const { send, look } = scene(true, db);
      for (const move of moves) {
        const { crib } = turnIn(look("host"));
        for (const role of ["player", "screen"] as const) {
          const seen = send(move, 0, role);
          expect(seen.refusal?.code).toBe("onlyWatching");
          expect(JSON.stringify(seen)).not.toContain(crib?.answer ?? "crib");
          expect(JSON.stringify(seen)).not.toContain("secret keyword");
        }
        send(move);
      }
    }),
    { numRuns: 15 },
  );
});
