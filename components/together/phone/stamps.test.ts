import fc from "fast-check";
import { expect, it } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";
import { sentByItself, stampNow } from "./stamps";

/** Two phones of one team at an open question. A third player keeps it from locking. */
function teamAtQuestion() {
  const db = scratchDatabase();
  const game = new ScratchGame(db, scratchAuthor(db), { inTeams: true });
  const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((name) => game.join(name));
  for (const phone of [ada, bo]) phone.send({ type: "nameTeam", name: "Owls" });
  cy.send({ type: "joinTeam", teamId: cy.playerId });
  game.goTo("asking");
  const { questionId } = game;
  const seen = ada.view.answer;
  const chosen = (text, ms) => ({
    type: "answer",
    questionId,
    given: [text],
    stamp: stampNow(seen, ms, seen.stamp),
  });
  return { ada, bo, questionId, chosen };
}

it("lets a team's latest choice stand, in whatever order the choices arrive", () => {
  const moments = fc.uniqueArray(fc.integer({ min: 1, max: 30_000 }), {
    minLength: 2,
    maxLength: 5,
  });
  fc.assert(
    fc.property(moments, (times) => {
      const { ada, bo, chosen } = teamAtQuestion();
      times.forEach((ms, at) => (at % 2 ? ada : bo).send(chosen(`at ${ms}`, ms)));
      expect(ada.view.answer.given).toEqual([`at ${Math.max(...times)}`]);
    }),
    { seed: 19, numRuns: 10 },
  );
});

it("lets a draft replace the answer that its writer saw, and no newer one", () => {
  const { ada, bo, questionId, chosen } = teamAtQuestion();
  const { stamp } = ada.send(chosen("Quito", 3000)).answer;
  bo.send(sentByItself({ questionId, given: ["Li"], over: 0 }));
  expect(ada.view.answer.given).toEqual(["Quito"]);
  bo.send(sentByItself({ questionId, given: ["Lima"], over: stamp }));
  expect(ada.view.answer.given).toEqual(["Lima"]);
});
