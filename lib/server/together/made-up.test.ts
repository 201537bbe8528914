import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";

const questionsOf = (...texts) => texts.map((text) => ({ text, answer: "Yes" }));
const ROUNDS = { First: questionsOf("A", "B"), Second: questionsOf("C") };
const MADE_UP = { text: "X", answer: "Yes", isNearest: false, isTieBreak: false };

/** The questions, reveals (!) and scores (#) of a game that gets its own question after some presses. */
function shownWhenAskedAfter(presses) {
  const db = scratchDatabase();
  const game = new ScratchGame(db, scratchAuthor(db), { holdsReveals: true }, ROUNDS);
  const seen = new Map();
  const look = () => {
    const { name, question } = game.screen.stage;
    const sign = { asking: question?.text, reveal: `${question?.text}!`, scores: "#" }[name];
    if (sign) seen.set(game.room.current.state.game.at, sign);
  };
  for (let done = 1; game.screen.stage.name !== "podium"; done += 1) {
    game.press();
    look();
    if (done === presses) game.host({ type: "ask", step: game.screen.step, ...MADE_UP });
    look();
  }
  return [...seen.values()].join(" ");
}

test.each([
  ["on the round's card", 1, "X A B X! A! B! # C C! #"],
  ["while a question is open", 2, "A X B A! X! B! # C C! #"],
  ["when the last question is locked", 5, "A B X A! B! X! # C C! #"],
  ["between two reveals", 6, "A B A! X B! X! # C C! #"],
  ["after the last reveal", 7, "A B A! B! X X! # C C! #"],
  ["after the round's scores", 8, "A B A! B! # X X! # C C! #"],
  ["in a round of one question", 10, "A B A! B! # C X C! X! #"],
])("where answers are held, a question made up %s keeps the round's order", (_, presses, shown) => {
  expect(shownWhenAskedAfter(presses)).toBe(shown);
});
