import fc from "fast-check";
import { expect, test } from "vitest";
import { GRACE_MS } from "@/lib/play/round/round";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS } from "@/testing/room";

const keyTo = (text) => CAPITALS.find((question) => question.text === text).answer;
const results = (room) => resultsOf(room.db, room.current, "en", room.now);

/** What a pupil can do while a question is on screen. */
const REPLIES = {
  right: (jo, { step, question }) =>
    jo.move({ type: "answer", question: step, typed: keyTo(question.text) }),
  wrong: (jo, { step }) => jo.move({ type: "answer", question: step, typed: "No" }),
  pass: (jo, { step }) => jo.move({ type: "pass", question: step }),
  buzzer: (jo, { msLeft }) => (jo.room.now += Math.max(0, msLeft + 1)),
  timeOut: (jo, { msLeft }) => (jo.room.now += msLeft + GRACE_MS),
  late: (jo, round) => [REPLIES.timeOut(jo, round), REPLIES.wrong(jo, round)],
};

/** What can happen at any time. `on` does it or undoes it. */
const DEEDS = {
  count: ({ room }, on) =>
    results(room).late.map(({ covers }) =>
      room.teacher({ type: "rule", covers, counts: on || undefined }),
    ),
  addTime: ({ room }) => room.teacher({ type: "addTime", ms: 30_000 }),
  accept: ({ room }, on, about) => room.rule(about, "No", Number(on)),
  drop: ({ room }, on, about) => room.drop(about, on),
  pause: ({ room }, on) => room.teacher({ type: "pause", isPaused: on }),
  allow: ({ room, playerId }, on) =>
    room.teacher({ type: "allow", playerId, extraTime: on, forgiving: on }),
  giveBack: ({ room, playerId }) => room.teacher({ type: "giveBack", playerId }),
  begin: (jo) => jo.begin(2),
  resume: (jo) => jo.move({ type: "resume" }),
};

const lessons = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(REPLIES), ...Object.keys(DEEDS), "drop", "resume"),
    fc.boolean(),
    fc.constantFrom(...CAPITALS.map(({ text }) => text)),
  ),
  { minLength: 12, maxLength: 30 },
);

test("whatever a teacher and a pupil do, the pages agree and no question is asked after its key", () => {
  const db = scratchDatabase();
  const school = new ScratchClass(db, scratchAuthor(db), ["Jo"]);
  const homework = { opensAt: 0, closesAt: 9e8, timeZone: "UTC", attempts: 2 };
  fc.assert(
    fc.property(lessons, (lesson) => {
      const room = school.room(0, { seconds: 60, homework });
      const jo = room.join("Jo").begin();
      const told = new Set();
      for (const [name, on, about] of lesson) {
        if (jo.round.status === "running") REPLIES[name]?.(jo, jo.round);
        DEEDS[name]?.(jo, on, about);
        const [{ attempt, marks }, { pupils, questions }] = [jo.view, results(room)];
        const { score } = room.view.pupils[0];
        expect([pupils[0].best.score, marks?.score ?? score]).toEqual([score, score]);
        for (const { answer, outcome } of marks?.answers ?? [])
          if (outcome.kind !== "right") told.add(answer);
        if (attempt.view.status !== "running") continue;
        const asked = questions.find(({ text }) => text === attempt.view.question.text);
        expect([asked.isDropped, told.has(asked.answer)]).toEqual([false, false]);
        expect(attempt.answered + attempt.view.left).toBe(room.view.room.outOf);
      }
      room.teacher({ type: "end" });
    }),
    { numRuns: 30 },
  );
});
