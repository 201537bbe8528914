import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";

test("an answer that one of the host's devices has hidden is not shown by another's clearing", () => {
  const db = scratchDatabase();
  const game = new ScratchGame(db, scratchAuthor(db));
  const [ada, bo] = [game.join("Ada"), game.join("Bo")];
  const { questionId } = game.goTo("asking");
  ada.answer("poppycock");
  bo.answer("cusco");
  const show = (areShown: boolean) =>
    game.host({ type: "showWordings", questionId, wordings: ["poppycock"], areShown });
  show(false);
  game.host({ type: "clear", questionId, wordings: ["poppycock", "cusco"] });
  const onScreen = () => JSON.stringify(game.screen);
  game.goTo("reveal");
  expect(onScreen()).toContain("cusco");
  expect(onScreen()).not.toContain("poppycock");
  show(true);
  expect(onScreen()).toContain("poppycock");
});
