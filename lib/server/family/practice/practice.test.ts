import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { findPlay, unfinishedPlays } from "@/lib/server/play/devices";
import { practicePlays, showPlays } from "@/lib/server/play/games";
import { updateQuiz } from "@/lib/server/quiz/quizzes";
import { offeredQuizzes, startShow } from "@/lib/server/show/shows";
import { members } from "@/lib/server/tables/households";
import { plays } from "@/lib/server/tables/play";
import { questions, quizzes } from "@/lib/server/tables/quiz";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { learnersOn, reviewOfPractice, startPractice } from "./practice";

const day = (number) => new Date(2026, 2, number, 12).getTime();
const texts = (topic, count) => Array.from({ length: count }, (_, n) => `${topic} ${n}?`);
const visitor = { deviceId: "tablet", authorId: undefined };

function home(count = 3) {
  const db = scratchDatabase();
  const quizId = scratchQuiz(db, null, texts("Birds", count), { name: "Birds" });
  const start = (order, now, by = visitor) =>
    startPractice(db, { who: { name: "Jo" }, quizId, helps: [], ...order }, by, now);
  const sit = (order, now, by) => {
    const id = start(order, now, by).value;
    const look = () => practicePlays.look(db, id, "player", now).view;
    const move = (made, at = ++now) => practicePlays.move(db, id, "player", made, at).view;
    const reply = (typed, at) => {
      const question = look().round.step;
      const made = typed ? { type: "answer", question, typed } : { type: "pass", question };
      return move({ type: "round", move: made }, at);
    };
    const goOn = () => move({ type: "goOn", step: look().round.step });
    const playAll = (typed) => {
      const asked = [];
      while (!look().isFinished) {
        asked.push(look().round.question.text);
        reply(typed);
        goOn();
      }
      return asked;
    };
    const fates = () =>
      reviewOfPractice(db, id, practicePlays.state(db, id, now)).map(({ fate }) => fate);
    return { id, look, move, reply, goOn, playAll, fates };
  };
  const jo = (now, by = visitor) => learnersOn(db, by, offeredQuizzes(db, by.authorId), now)[0];
  return { db, quizId, start, sit, jo };
}

test("a pass or a wrong answer is held with its answer, and a right one goes straight on", () => {
  const { db, sit, jo } = home(4);
  const { id, look, move, reply, goOn } = sit({}, day(1));
  expect(JSON.stringify(look())).not.toContain("yes");
  expect(reply("").held).toMatchObject({ answer: "yes", outcome: { kind: "passed" } });
  expect(reply("yes").marks).toEqual([false]);
  goOn();
  expect(reply("yes").held).toBeUndefined();
  reply("quite so");
  const rule = (question, marks) =>
    move({ type: "round", move: { type: "rule", question, marks } }).marks;
  expect(rule(0, 1)).toEqual([false, true, false]);
  expect([rule(2, 1)[2], rule(2)[2], rule(2, 1)[2]]).toEqual([true, false, true]);
  expect(move({ type: "goOn", step: 1 }).held).toBeDefined();

  expect(move({ type: "finish" }).isFinished).toBe(true);
  const { playerId, missed, met } = jo(day(1));
  expect([missed.due, Object.values(met)]).toEqual([1, [3]]);
  const { summary } = db.select().from(plays).where(eq(plays.id, id)).get();
  expect(summary).toEqual({ playerId, subject: "Birds", score: 2, asked: 3 });
});

test("what was missed in a show returns until it has been right on two days", () => {
  const { db, quizId, start, sit, jo } = home(2);
  const contenders = [{ name: "Jo", occupation: "", quizId }];
  const plan = { contenders, generalQuizId: quizId, seconds: 60 };
  const showId = startShow(db, plan, visitor, day(1)).value;
  for (const move of [{ type: "start" }, { type: "pass", question: 0 }]) {
    showPlays.move(db, showId, "player", { type: "round", round: 0, move }, day(1));
  }
  expect(jo(day(1)).missed).toEqual({ due: 1, resting: 0, learned: 0 });

  const first = sit({ quizId: null }, day(2));
  const asked = first.playAll("yes");
  expect(jo(day(2) + 99).missed).toEqual({ due: 0, resting: 1, learned: 0 });
  expect(start({ quizId: null }, day(2) + 99).refusal.code).toBe("nothingMissed");

  const second = sit({ quizId: null }, day(3));
  expect(second.playAll("yes")).toEqual(asked);
  expect(jo(day(9)).missed).toEqual({ due: 0, resting: 0, learned: 1 });
  expect([first.fates(), second.fates()]).toEqual([["onceMore"], ["learned"]]);
});

test("a sitting that is resumed the next day dates each answer by its own day", () => {
  const { sit, jo } = home(2);
  sit({}, day(1)).playAll("no");
  const { reply } = sit({ quizId: null }, day(2));
  reply("yes", day(2));
  reply("yes", day(3));
  expect(jo(day(3)).missed).toEqual({ due: 1, resting: 1, learned: 0 });
});

test("fresh questions come first, twenty at a time, or ten for a young child", () => {
  const { db, quizId, sit, jo } = home(30);
  const first = sit({}, day(1)).playAll("yes");
  expect([first.length, jo(day(1)).met[quizId]]).toEqual([20, 20]);
  db.update(members)
    .set({ age: 6, ageGivenAt: day(1) })
    .run();
  const second = sit({}, day(2)).playAll("yes");
  expect([second.length, new Set([...first, ...second]).size]).toEqual([10, 30]);
});

test("a missed question returns as it is now, and not once it is deleted or private", () => {
  const { db, start, sit, jo } = home();
  const author = { ...visitor, authorId: scratchAuthor(db) };
  const quizId = scratchQuiz(db, author.authorId, ["Old?", "Gone?"]);
  expect(start({ quizId }, day(1)).refusal.code).toBe("quizGone");
  sit({ quizId }, day(1), author).playAll("");
  expect([jo(day(1), author).missed.due, jo(day(1)).missed.due]).toEqual([2, 0]);
  expect(start({ quizId: null }, day(1)).refusal.code).toBe("nothingMissed");

  updateQuiz(db, quizId, { isOpen: true }, day(2));
  db.update(questions).set({ text: "New?" }).where(eq(questions.text, "Old?")).run();
  db.update(questions).set({ deletedAt: 1 }).where(eq(questions.text, "Gone?")).run();
  expect(sit({ quizId: null }, day(2)).playAll("")).toEqual(["New?"]);
  db.delete(quizzes).where(eq(quizzes.id, quizId)).run();
  expect(jo(day(2)).missed.due).toBe(0);
});

test("missed questions keep their own quiz's marking, unless the player is forgiven", () => {
  const { db, sit } = home();
  for (const marking of ["classic", "forgiving"]) {
    const quizId = scratchQuiz(db, null, [`${marking}?`], { marking });
    db.update(questions).set({ answer: "elephant" }).run();
    sit({ quizId }, day(1)).playAll("");
  }
  const strict = sit({ quizId: null }, day(2));
  const asked = strict.playAll("elefant");
  expect(strict.look().marks).toEqual(asked.map((text) => text === "forgiving?"));
  const lenient = sit({ quizId: null, helps: ["forgiving"] }, day(3));
  lenient.playAll("elefant");
  expect(lenient.look().marks).toEqual([true, true]);
});

test("choices are offered to a player who wants them", () => {
  const { choices } = home()
    .sit({ helps: ["choices"] }, day(1))
    .look().round.question;
  expect(choices.toSorted()).toEqual(["No", "yes"]);
});

test("nobody is remembered without a name", () => {
  const { sit, jo } = home(1);
  const { playAll, fates } = sit({ who: { name: "" } }, day(1));
  playAll("no");
  expect([fates(), jo(day(1))]).toEqual([["missed"], undefined]);
});

test("refuses an overlong name, an empty quiz and another household's player", () => {
  const { db, start, jo } = home();
  start({}, day(1));
  const who = { playerId: jo(day(1)).playerId };
  expect(start({ who }, day(1), { deviceId: "next door" }).refusal.code).toBe("playerGone");
  expect(start({ who: { name: "o".repeat(41) } }, day(1)).refusal.code).toBe("nameTooLong");
  expect(start({ quizId: scratchQuiz(db, null, []) }, day(1)).refusal.code).toBe("emptyQuiz");
});

test("a sitting that was never begun gives way to the player's next", () => {
  const { db, sit } = home();
  const begun = sit({}, day(1));
  begun.reply("yes");
  const untouched = sit({}, day(2));
  const latest = sit({}, day(3));
  expect(findPlay(db, untouched.id, "tablet")).toBeUndefined();
  expect(unfinishedPlays(db, "tablet", day(3)).map(({ id }) => id)).toEqual([latest.id, begun.id]);
});
