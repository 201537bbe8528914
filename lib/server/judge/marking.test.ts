import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { gradeTexts } from "@/lib/play/marks/responding";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { ensureCommands } from "@/scripts/bundles.mjs";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { LIBRARIES } from "./libraries";
import { mark, withJudge } from "./marking";

beforeAll(ensureCommands);

test("a room marks by the author's reading, and leaves algebra to the judge's thread", async () => {
  const algebra = vi.spyOn(LIBRARIES, "algebra");
  onTestFinished(() => algebra.mockRestore());
  const db = scratchDatabase();
  const questions = [
    { text: "Again?", answer: "2(x + 3)", markAs: "expression", form: "factorised" },
  ];
  const room = new ScratchRoom(db, scratchAuthor(db), {}, questions).start();
  for (const [name, typed] of Object.entries({ Jo: "(3+x)*2", Sam: "2x+6" })) {
    const pupil = room.join(name).begin();
    await withJudge(() => pupil.move({ type: "answer", question: 0, typed }));
  }
  expect(room.view.pupils.map(({ score }) => score)).toEqual([1, 0]);
  expect(algebra).not.toHaveBeenCalled();
});

test("points are read on the judge's thread", async () => {
  const lexicon = vi.spyOn(LIBRARIES, "lexicon");
  onTestFinished(() => lexicon.mockRestore());
  const parts = [{ answer: "low light" }, { answer: "low temperature" }, { answer: "no water" }];
  const question = { ...BLANK_QUESTION, text: "Why?", type: "points" as const, parts };
  const marker = { judge: mark, marking: "standard" as const, language: "en", otherAnswers: [] };
  const grade = await withJudge(() => gradeTexts(question, ["It is dark and cold."], marker));
  expect(grade).toMatchObject({ marks: 2, parts: [true, true, false] });
  expect(lexicon).not.toHaveBeenCalled();
});

test("a sentence is read on the judge's thread, and its grade keeps the words that decided", async () => {
  const lexicon = vi.spyOn(LIBRARIES, "lexicon");
  onTestFinished(() => lexicon.mockRestore());
  const question = { ...BLANK_QUESTION, text: "What happens?", answer: "It decreases" };
  const marker = { judge: mark, marking: "standard" as const, language: "en", otherAnswers: [] };
  const grade = await withJudge(() => gradeTexts(question, ["it goes down"], marker));
  expect(grade).toMatchObject({ marks: 1, rule: "meaning", words: ["goes down"] });
  expect(lexicon).not.toHaveBeenCalled();
});
