import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { RoundMove } from "@/lib/play/round/moves";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { removeOtherDevices } from "@/lib/server/family/household/household-codes";
import { membersOn } from "@/lib/server/family/household/members";
import { findPlay, householdOf } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { beat, interruptPlays, playTime } from "@/lib/server/play/heartbeat";
import { seatsOf } from "@/lib/server/play/players";
import { PlayStore } from "@/lib/server/play/plays";
import { createQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { events, plays, snapshots } from "@/lib/server/tables/play";
import { questions } from "@/lib/server/tables/quiz";
import type { ShowPlan } from "@/lib/show/setup/plan";
import { showRules } from "@/lib/show/show";
import type { ShowMove } from "@/lib/show/show";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { handControlsTo, takeControls } from "./big-screens";
import { planOfShow, startShow } from "./shows";

const answerTo = (text: string) => `<${text.replace("?", "").split("").reverse().join("")}>`;

function addQuiz(db: Database, authorId: string, name: string, count: number) {
  const texts = Array.from({ length: count }, (_, n) => `${name} ${n}?`);
  const content = texts.map((text) => ({ ...BLANK_QUESTION, text, answer: answerTo(text) }));
  return createQuiz(db, authorId, { ...newQuizSettings(name, "en"), questions: content }, 0);
}

function planOf(subjects: string[], generalQuizId: string, seconds = 120): ShowPlan {
  const contenders = subjects.map((quizId, seat) => ({
    name: `Zed${seat}`,
    occupation: "Pilot",
    quizId,
  }));
  return { contenders, generalQuizId, seconds };
}

function scene() {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const quizId = addQuiz(db, authorId, "birds", 20);
  const start = (plan = planOf([quizId], quizId)) => {
    const started = startShow(db, plan, { deviceId: "device", authorId }, 0);
    if (!started.ok) throw new Error(started.refusal.code);
    return started.value;
  };
  return { db, authorId, quizId, start };
}

const first = (move: RoundMove): ShowMove => ({ type: "round", round: 0, move });

/** A store that remembers nothing, and fails if replay should ask the judge. */
const coldStore = () =>
  new PlayStore({ ...showPlays.game, rules: showRules(() => expect.unreachable()) });

describe("starting a show", () => {
  test("a private quiz is its author's alone until it is opened", () => {
    const { db, quizId } = scene();
    const startAs = (authorId?: string) =>
      startShow(db, planOf([quizId], quizId), { deviceId: "other", authorId }, 0);
    expect(startAs()).toMatchObject({ refusal: { code: "quizGone" } });
    expect(startAs(scratchAuthor(db))).toMatchObject({ refusal: { code: "quizGone" } });
    updateQuiz(db, quizId, { isOpen: true }, 0);
    expect(startAs().ok).toBe(true);
  });

  test.each([4, 601, 7.5])("refuses a round of %d seconds", (seconds) => {
    const { quizId, start } = scene();
    expect(() => start(planOf([quizId], quizId, seconds))).toThrow("badLength");
  });

  test("refuses two contenders of one name", () => {
    const { quizId, start } = scene();
    const plan = planOf([quizId, quizId], quizId);
    plan.contenders[1].name = "ZED0";
    expect(() => start(plan)).toThrow("sameName");
  });

  test("stores a quiz once for all its games, and no name in any setup", () => {
    const { db, quizId, start } = scene();
    start();
    const playId = start();
    expect(db.select().from(snapshots).all()).toHaveLength(1);
    expect(JSON.stringify(db.select().from(plays).all())).not.toMatch(/Zed|Pilot/);
    expect(planOfShow(db, playId, "device")).toEqual(planOf([quizId], quizId));
    expect(planOfShow(db, playId, "stranger")).toBeUndefined();
  });

  test("editing the quiz afterwards changes nothing in the game", () => {
    const { db, start } = scene();
    const playId = start();
    const before = showPlays.state(db, playId, 0);
    db.delete(questions).run();
    expect(coldStore().state(db, playId, 0)).toEqual(before);
  });

  test("a screen only watches, and nobody starts out of turn", () => {
    const { db, start } = scene();
    const playId = start();
    expect(showPlays.move(db, playId, "screen", first({ type: "start" }), 0).refusal).toBeDefined();
    showPlays.move(db, playId, "player", { type: "round", round: 1, move: { type: "start" } }, 0);
    showPlays.move(db, playId, "player", { type: "moveOn", step: 0 }, 0);
    expect(db.select().from(events).all()).toEqual([]);
  });
});

describe("playing again", () => {
  const HOUR = 3_600_000;

  /** A guest's phone, with a household of its own, has the controls of the family's show. */
  function evening() {
    const { db, authorId, quizId, start } = scene();
    const plan = { ...planOf([quizId], quizId), withMaster: true };
    const againId = start(plan);
    householdOf(db, "guest", 0);
    handControlsTo(db, againId, "guest", "host");
    const again = (deviceId: string, now = 0) =>
      startShow(db, plan, { deviceId, authorId, againId }, now);
    return { db, againId, again };
  }
  const refused = { refusal: { code: "notInControl" } };

  test("on a guest's phone it stays with the same household and players, and the screen follows", () => {
    const { db, againId, again } = evening();
    const nextId = again("guest", HOUR).value;
    expect(findPlay(db, nextId, "device")).toMatchObject({ isAtHome: true, role: "screen" });
    expect(findPlay(db, nextId, "guest")).toMatchObject({ isAtHome: false, role: "host" });
    expect(seatsOf(db, nextId)).toEqual(seatsOf(db, againId));
    expect(membersOn(db, "guest", 0)).toEqual([]);
  });

  test("the guest may until six hours after the last move, and the household always", () => {
    const { db, againId, again } = evening();
    showPlays.move(db, againId, "host", first({ type: "start" }), 24 * HOUR);
    showPlays.move(db, againId, "host", first({ type: "pause" }), 24 * HOUR);
    expect(again("guest", 29 * HOUR).ok).toBe(true);
    expect(again("guest", 30 * HOUR)).toMatchObject(refused);
    expect(again("device", 300 * HOUR).ok).toBe(true);
  });

  test("a stranger may not, nor a guest who has lost the controls or been removed", () => {
    const { db, againId, again } = evening();
    expect(again("stranger")).toMatchObject(refused);
    takeControls(db, againId, "device", 0);
    expect(again("guest")).toMatchObject(refused);
    handControlsTo(db, againId, "guest", "host");
    removeOtherDevices(db, householdOf(db, "device", 0), "device");
    expect(again("guest")).toMatchObject(refused);
  });
});

describe("the heartbeat", () => {
  function runningFor(seconds: number) {
    const { db, start } = scene();
    const playId = start();
    showPlays.move(db, playId, "player", first({ type: "start" }), playTime(db, 1_000_000));
    for (let second = 1; second <= seconds; second++) beat(db, 1_000_000 + second * 1000);
    const roundAt = (now: number) => showPlays.look(db, playId, "player", playTime(db, now)).view;
    return { db, roundAt };
  }
  const paused = { turn: { round: { status: "paused", cause: "interruption", msLeft: 90_000 } } };

  test("a steady beat leaves the clock running", () => {
    expect(runningFor(30).roundAt(1_030_500)).toMatchObject({
      turn: { round: { status: "running", msLeft: 89_500 } },
    });
  });

  test.each([
    ["a closed lid", 9_000_000],
    ["a clock set back", 500_000],
  ])("after %s the round is paused with its time", (_, now) => {
    expect(runningFor(30).roundAt(now)).toMatchObject(paused);
  });

  test("so it is after a restart, however quick", () => {
    const { db, roundAt } = runningFor(30);
    interruptPlays(db, 1_030_900);
    expect(roundAt(1_030_900)).toMatchObject(paused);
  });
});

test("in any game no question repeats, score is right answers after any rulings, and replay agrees", () => {
  const { db, authorId, start } = scene();
  db.$client.pragma("synchronous = OFF");
  const quizIds = [9, 24, 60].map((count) => addQuiz(db, authorId, `quiz${count}`, count));
  const anyQuiz = fc.constantFrom(...quizIds);
  const anyPlan = fc
    .tuple(
      fc.array(anyQuiz, { minLength: 1, maxLength: 4 }),
      anyQuiz,
      fc.integer({ min: 5, max: 90 }),
    )
    .map((parts) => planOf(...parts));
  const anyDeed = fc.record({
    deed: fc.constantFrom("right", "right", "wrong", "pass", "pass", "pause", "crash", "dawdle"),
    ms: fc.integer({ min: 1, max: 6000 }),
    doubled: fc.boolean(),
  });

  const anyRulings = fc.array(
    fc.record({ round: fc.nat(7), question: fc.nat(5), counts: fc.boolean() }),
    { maxLength: 30, size: "max" },
  );

  fc.assert(
    fc.property(anyPlan, fc.infiniteStream(anyDeed), anyRulings, (plan, deeds, rulings) => {
      const playId = start(plan);
      const asked = new Map<string, string>();
      const answers = new Map<string, { playerId: string; counts: boolean }>();
      let now = 0;
      for (const { deed, ms, doubled } of deeds) {
        now += ms;
        const { view } = showPlays.look(db, playId, "player", now);
        if (view.stage === "finished") break;
        const send = (move: ShowMove) => {
          const once = showPlays.move(db, playId, "player", move, now);
          if (doubled) expect(showPlays.move(db, playId, "player", move, now)).toEqual(once);
        };
        if (view.stage === "scoreboard" || view.turn.round.status === "over") {
          send({ type: "moveOn", step: view.step });
          continue;
        }
        const { index, playerId, round } = view.turn;
        const inRound = (move: RoundMove) => send({ type: "round", round: index, move });
        if (round.status !== "running") {
          inRound({ type: round.status === "waiting" ? "start" : "resume" });
          continue;
        }

        const { text } = round.question;
        const place = `${index}/${round.step}`;
        expect(asked.get(text) ?? place).toBe(place);
        asked.set(text, place);
        expect(JSON.stringify(view)).not.toContain(answerTo(text));

        const question = round.step;
        if (deed === "right" || deed === "wrong")
          answers.set(place, { playerId, counts: deed === "right" });
        if (deed === "right") inRound({ type: "answer", question, typed: answerTo(text) });
        if (deed === "wrong") inRound({ type: "answer", question, typed: "something else" });
        if (deed === "pass") inRound({ type: "pass", question });
        if (deed === "pause") inRound({ type: "pause" });
        if (deed === "crash") showPlays.interrupt(db, playId, now, (now += 3_600_000));
        if (deed === "dawdle") now += 11_000;
      }
      const expectScoresToBeRightAnswers = () => {
        const right = [...answers.values()].filter(({ counts }) => counts);
        for (const { playerId, total } of showPlays.look(db, playId, "player", now).view.scores)
          expect(total).toBe(right.filter((one) => one.playerId === playerId).length);
      };
      expectScoresToBeRightAnswers();
      for (const { round, question, counts } of rulings) {
        const ruling = { type: "rule", question, marks: Number(counts) } as const;
        const move: ShowMove = { type: "round", round, move: ruling };
        expect(showPlays.move(db, playId, "screen", move, now).refusal).toBeDefined();
        const once = showPlays.move(db, playId, "player", move, now);
        expect(showPlays.move(db, playId, "player", move, now)).toEqual(once);
        const answer = answers.get(`${round}/${question}`);
        if (answer) answer.counts = counts;
        expectScoresToBeRightAnswers();
      }
      expect(coldStore().state(db, playId, now)).toEqual(showPlays.state(db, playId, now));
      expect(db.select().from(plays).where(eq(plays.id, playId)).get()?.standing).toBe("finished");
    }),
    { numRuns: 60 },
  );
});
