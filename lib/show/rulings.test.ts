import fc from "fast-check";
import { expect, test } from "vitest";
import { doubtingJudge, ROUND_OF_THREE, THREE_QUESTIONS } from "@/testing/close-answers";
import { nextCloseCall } from "./rulings";
import { encountersInShow, showRules } from "./show";

const rules = showRules(doubtingJudge);
const plan = { contenders: [{ playerId: "jo", quizId: "q" }], generalQuizId: "q", seconds: 60 };

function afterRound(replies: string[]) {
  const rounds = [ROUND_OF_THREE, ROUND_OF_THREE];
  const show = {
    state: rules.start({ plan, quizzes: [THREE_QUESTIONS], rounds }),
    view: (role = "player") => rules.view(show.state, role, 0),
    send(move) {
      const decided = rules.decide(show.state, move, "player", 0);
      if (decided.ok) show.state = decided.value.reduce(rules.apply, show.state);
      return decided.ok;
    },
    inRound: (move) => show.send({ type: "round", round: 0, move }),
  };
  show.inRound({ type: "start" });
  replies.forEach((typed, question) => show.inRound({ type: "answer", question, typed }));
  return show;
}

test("a round's close answers are decided in order before it ends, and score as decided", () => {
  const answer = fc.record({
    typed: fc.constantFrom("yes", "no", "yes?", "no?"),
    counts: fc.boolean(),
  });
  const property = fc.property(fc.tuple(answer, answer, answer), (answers) => {
    const show = afterRound(answers.map(({ typed }) => typed));
    const close = [0, 1, 2].filter((at) => answers[at].typed.endsWith("?"));
    expect(show.view().turn.round.sureScore).toBe(
      answers.filter(({ typed }) => typed === "yes").length,
    );
    close.forEach((question, at) => {
      expect(show.send({ type: "moveOn", step: 0 })).toBe(false);
      const call = { question, number: at + 1, count: close.length };
      expect(nextCloseCall(show.view("screen").turn)).toMatchObject(call);
      const ruling = { type: "rule", question, marks: Number(answers[question].counts) };
      expect([show.inRound(ruling), show.inRound(ruling)]).toEqual([true, false]);
    });
    expect(nextCloseCall(show.view().turn)).toBeUndefined();
    expect(show.send({ type: "moveOn", step: 0 })).toBe(true);
    const right = answers.map(({ typed, counts }, at) =>
      close.includes(at) ? counts : typed === "yes",
    );
    expect(show.view().scores[0].total).toBe(right.filter(Boolean).length);
    expect(encountersInShow(show.state).map(({ outcome }) => outcome === "right")).toEqual(right);
  });
  fc.assert(property, { seed: 17 });
});

test("a show that had moved on from a close answer replays to the same score", () => {
  const show = afterRound(["yes", "no?", "yes"]);
  show.state = rules.apply(show.state, { type: "movedOn" });
  expect(show.view()).toMatchObject({ stage: "scoreboard", scores: [{ total: 2 }] });
  expect(show.send({ type: "moveOn", step: 1 })).toBe(true);
});
