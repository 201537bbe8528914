import { describe, expect, test } from "vitest";
import { translatorFor } from "@/lib/i18n/translator";
import { GRACE_MS } from "@/lib/play/round/round";
import { sheetsOf } from "@/lib/school/results/results-sheets";
import { reachOf } from "@/lib/school/results/typed-groups";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGrid } from "@/testing/paper-marks";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { resultsOf } from "./room-results";

const results = (room) => resultsOf(room.db, room.current, "en", room.now);

function open(questions, asTest = true) {
  const db = scratchDatabase();
  return new ScratchRoom(db, scratchAuthor(db), { asTest, seconds: 60 }, questions).start();
}

describe("rejecting an answer spares a right one that differs only in capitals or a closing sign", () => {
  const symbol = "What is the chemical symbol of cobalt?";
  const picked = (answer, other) => ({ answer, wrong: [other], showChoices: true });
  const pairs = [
    { prompt: "cobalt", answer: "Co" },
    { prompt: "carbon monoxide", answer: "CO" },
  ];
  test.each([
    ["a symbol", { answer: "Co" }, ["Co"], ["co"]],
    ["a unit", { text: "What is its power?", answer: "5 MW" }, ["5MW"], ["5mW"]],
    ["a listed one", { text: "Which genotype?", answer: "Bb", wrong: ["bb"] }, ["Bb"], ["bb"]],
    ["a choice", picked("Co", "CO"), ["Co"], ["CO"]],
    ["a sentence", picked("Who is it?", "Who is it."), ["Who is it?"], ["Who is it."]],
    ["pairs", { type: "match", parts: pairs, marks: 1 }, ["Co", "CO"], ["CO", "Co"]],
    ["a gap", { type: "gaps", text: `${symbol} ___`, parts: [{ answer: "Co" }] }, ["Co"], ["co"]],
  ])("%s", (_, question, right, wrong) => {
    const room = open([{ text: symbol, ...question }]);
    room
      .join("Jo")
      .begin()
      .save(0, ...right);
    const { playerId } = room
      .join("Al")
      .begin()
      .save(0, ...wrong);
    const [{ id, groups }] = results(room).questions;
    for (const group of groups.filter(({ playerIds }) => playerIds.includes(playerId)))
      room.teacher({ type: "adjust", covers: reachOf(id, group), marks: 0 });
    expect(room.view.pupils.map(({ score }) => score)).toEqual([1, 0]);
  });
});

test("marks from paper and their comment stand when a dead device's answer arrives late", () => {
  const room = open(CAPITALS);
  const grid = new ScratchGrid(room.db, room.current.ownerId, room);
  const jo = room.join("Jo").begin();
  room.now += 60_000 + GRACE_MS;
  grid.mark("Jo", { 1: 1 });
  const blank = { attemptId: jo.view.attempt.id, questionId: room.idOf("Peru"), wording: "" };
  room.teacher({ type: "adjust", covers: blank, comment: "Good" });
  jo.save(1, "Li");
  const { pupils, questions, late } = results(room);
  expect([pupils[0].best.score, questions[1].outcomes[0].comment]).toEqual([1, "Good"]);
  expect(grid.row("Jo")).toMatchObject({ marks: [null, 1, null], answered: [] });
  expect(sheetsOf(results(room), translatorFor("en"), "en").typed.rows[2][2]).toContain("Li");

  expect(late).toMatchObject([{ response: { typed: "Li" } }]);
  room.teacher({ type: "countLate", late: [late[0].covers], isCounted: true });
  expect(grid.row("Jo")).toMatchObject({ marks: [null, 0, null], answered: [1] });
});

test("a race's spreadsheet says which totals are provisional, while any is", () => {
  const room = open(CAPITALS, false);
  room.join("Jo").begin().play({ Denmark: "Copenhagan" });
  const lastColumn = () =>
    sheetsOf(results(room), translatorFor("en"), "en").marks.rows.map((row) => row.at(-1));
  expect(lastColumn()).toEqual(["Provisional", expect.stringContaining("1")]);
  room.rule("Denmark", "Copenhagan", 1);
  expect(lastColumn()).not.toContain("Provisional");
});
