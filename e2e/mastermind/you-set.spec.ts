import { pegsFor } from "@/lib/mastermind/code";
import { BoardPage, COLOUR_NAMES } from "../support/mastermind";
import { expect, expectAccessible, test } from "../support/test";

test("the computer breaks the player's code, and finds the row with the wrong pegs", async ({
  page,
}) => {
  const code = [4, 5, 4, 3];
  const board = new BoardPage(page);
  await page.goto("/mastermind/you-set");
  await board.button("I have one").click();
  const asked = (number: number) => page.getByRole("heading", { name: `does row ${number} get` });
  const give = async (number: number, pegs?: { black: number; white: number }) => {
    await expect(asked(number)).toBeVisible();
    const text = await page.getByText(`Row ${number}:`).textContent();
    const guess = text!
      .split(/: |, |\./)
      .slice(1, 5)
      .map((name) => COLOUR_NAMES.indexOf(name));
    const { black, white } = pegs ?? pegsFor(guess, code);
    await page.keyboard.type(String(black));
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${white}\n`);
    return black;
  };
  await board.button("Give these pegs").dblclick({ delay: 60 });
  await expect(asked(2)).toBeVisible();
  await expectAccessible(page);
  await board.button("Take back the last pegs").click();
  await expect(asked(1)).toBeVisible();
  await page.context().setOffline(true);
  await give(1);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expect(page.getByText("Thinking…")).toBeHidden();
  await page.context().setOffline(false);
  await give(2, { black: 3, white: 1 });
  await expect(page.getByText("No code fits all those pegs.")).toBeVisible();
  await page.keyboard.type("5654\n");
  await expect(page.getByText(/^Row 2 got 3 black and 1 white, but should have had/)).toBeVisible();
  await expect(board.button("Mend it and go on")).toBeEnabled();
  await page.keyboard.press("Enter");
  for (let number = 3; (await give(number)) < 4;) number += 1;
  await expect(
    page.getByRole("img", { name: "The code: sky blue, grey, sky blue, purple" }),
  ).toBeVisible();
});
