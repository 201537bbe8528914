import { describe, expect, test } from "vitest";
import { createJudge } from "@/lib/judge/judge";
import { markScript } from "@/lib/play/marks/marking";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { applyToRound } from "./apply";
import { decideInRound, dueInRound, interruptRound } from "./moves";
import type { RoundMove } from "./moves";
import { passesOf, startRound } from "./round";
import type { RoundEvent } from "./round";
import { viewRound } from "./view";

const judge = createJudge({ ...LIBRARIES, dictionary: () => undefined });

/** A two-minute round whose clock started at 0. The answer to question N is "secret-N-x". */
function playing(count = 25, choices?: string[]) {
  const questions = Array.from({ length: count }, (_, n) => ({
    ...BLANK_QUESTION,
    id: `q${n}`,
    text: `Question ${n}?`,
    answer: `secret-${n}-x`,
  }));
  let round = startRound(
    {
      questions: questions.map(({ id }) => ({ quiz: 0, id, choices })),
      seconds: 120,
      passLimit: 16,
      marking: "standard",
    },
    [{ name: "Quiz", language: "en", questions }],
  );
  const apply = (events: RoundEvent[]) => (round = events.reduce(applyToRound, round));
  const move = (made: RoundMove, now = 0) => {
    apply(dueInRound(round, now));
    const decided = decideInRound(round, made, now, judge);
    if (decided.ok) apply(decided.value);
    return decided.ok ? "done" : decided.refusal.code;
  };
  const view = (now = 0) => viewRound(apply(dueInRound(round, now)), now);
  move({ type: "start" });
  return { move, view, apply, round: () => round };
}

const answer = (question: number, typed = `secret-${question}-x`): RoundMove => ({
  type: "answer",
  question,
  typed,
});

describe("answers and passes", () => {
  test("a right answer scores, and a wrong one reveals the right one", () => {
    const { move, view } = playing();
    move(answer(0));
    move(answer(1, "no idea"));
    expect(view()).toMatchObject({
      score: 1,
      question: { text: "Question 2?" },
      previous: { answer: "secret-1-x", outcome: { kind: "wrong", typed: "no idea" } },
    });
  });

  test("a repeated move neither counts twice nor burns the next question", () => {
    const { move, view } = playing();
    expect([move(answer(0)), move(answer(0)), move({ type: "pass", question: 0 })]).toEqual([
      "done",
      "stale",
      "stale",
    ]);
    expect(view()).toMatchObject({ step: 1, score: 1, passes: 0 });
  });

  test("refuses the seventeenth pass, and keeps the question", () => {
    const { move, view } = playing();
    for (let question = 0; question < 16; question++) move({ type: "pass", question });
    expect(move({ type: "pass", question: 16 })).toBe("noPassesLeft");
    expect(view()).toMatchObject({ passes: 16, step: 16, status: "running" });
  });

  test("a passed question keeps its answer until the round is over", () => {
    const { move, view } = playing(2);
    move({ type: "pass", question: 0 });
    expect(JSON.stringify(view())).not.toContain("secret");
    move(answer(1));
    expect(view()).toMatchObject({
      reason: "questionLimit",
      revealed: [{ answer: "secret-0-x", outcome: { kind: "passed" } }, {}],
    });
  });

  test("refuses an empty or overlong answer without using up the question", () => {
    const { move, view } = playing();
    expect(move(answer(0, " \t"))).toBe("emptyAnswer");
    expect(move(answer(0, "x".repeat(501)))).toBe("answerTooLong");
    expect(view().step).toBe(0);
  });

  test("a choice is marked by identity, however like the answer another one looks", () => {
    const { move, round } = playing(3, ["Secret-0-X", "secret-1-x"]);
    expect(move(answer(0))).toBe("notOffered");
    expect(move({ type: "choose", question: 0, choice: 2 })).toBe("notOffered");
    move({ type: "choose", question: 0, choice: 0 });
    move({ type: "choose", question: 1, choice: 1 });
    expect(markScript(round())).toMatchObject([{ kind: "wrong" }, { kind: "right" }]);
  });
});

describe("the buzzer", () => {
  test("the question on screen may be finished within ten seconds, and is the last", () => {
    const { move, view } = playing();
    move(answer(0), 129_999);
    expect(view(129_999)).toMatchObject({ status: "over", reason: "time", score: 1 });
  });

  test.each(["waits", "presses Enter"])("it is no pass if the contender %s", (way) => {
    const { move, view, round } = playing();
    if (way === "presses Enter") move({ type: "pass", question: 0 }, 120_000);
    expect(view(130_000)).toMatchObject({ status: "over", reason: "time" });
    expect(markScript(round())).toEqual([{ kind: "unanswered" }]);
    expect(passesOf(round())).toBe(0);
  });

  test("an answer that arrives after that is kept once, and does not score", () => {
    const { move, round } = playing();
    expect([move(answer(0), 130_000), move(answer(0), 131_000)]).toEqual(["done", "stale"]);
    expect(markScript(round())).toMatchObject([{ kind: "late", typed: "secret-0-x" }]);
    expect(viewRound(round(), 0).score).toBe(0);
  });
});

describe("stopping the clock", () => {
  test("a pause hides the question and costs no time", () => {
    const { move, view } = playing();
    move({ type: "pause" }, 30_000);
    expect(JSON.stringify(view(900_000))).not.toContain("Question");
    move({ type: "resume" }, 900_000);
    expect(view(901_000)).toMatchObject({ status: "running", msLeft: 89_000 });
  });

  test("an interrupted round keeps the time of the last beat, and takes the answer in the post", () => {
    const { move, view, apply, round } = playing();
    apply(interruptRound(round(), 45_000));
    move(answer(0), 900_000);
    expect(view(900_000)).toMatchObject({ cause: "interruption", msLeft: 75_000, score: 1 });
  });

  test("a round that had run out by the last beat is not revived", () => {
    expect(interruptRound(playing().round(), 200_000)).toEqual([{ type: "timedOut" }]);
  });
});

describe("rulings", () => {
  const rule = (question: number, marks?: number): RoundMove => ({ type: "rule", question, marks });

  test("wait until the round is over, keep the judge's verdict, and can be undone", () => {
    const { move, round } = playing(2);
    move(answer(0, "no idea"));
    expect(move(rule(0, 1))).toBe("stale");
    move(answer(1));
    expect([move(rule(0, 1)), move(rule(0, 1))]).toEqual(["done", "stale"]);
    expect(markScript(round())[0]).toMatchObject({ judged: { marks: 0 }, isRuled: true });
    expect(viewRound(round(), 0).score).toBe(2);
    move(rule(0));
    move(rule(1, 0));
    expect(viewRound(round(), 0).score).toBe(0);
  });

  test("can count an answer that came too late, but never a pass or a silence", () => {
    const { move, round } = playing();
    move({ type: "pass", question: 0 });
    for (const question of [0, 1, 2]) expect(move(rule(question, 1), 200_000)).toBe("stale");
    move(answer(1), 200_000);
    expect(viewRound(round(), 0).score).toBe(0);
    move(rule(1, 1), 200_000);
    expect(viewRound(round(), 0).score).toBe(1);
  });
});
