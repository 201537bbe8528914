import type { Page } from "@playwright/test";
import { codesLeft, pegsFor } from "@/lib/mastermind/code";
import type { Database } from "@/lib/server/database";
import { mastermindPlays } from "@/lib/server/play/games";
import { BoardPage, COLOUR_NAMES } from "../support/mastermind";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const playIdOf = (page: Page) => new URL(page.url()).pathname.split("/").at(-1)!;
/** For setting a scene that a lucky guess would spoil. The keyboard test never looks. */
const codeOf = (db: Database, page: Page) =>
  mastermindPlays.state(db, playIdOf(page), Date.now()).setup.code;
const unlike = (code: number[], by = 1) => code.map((colour) => (colour + by) % 6);

test("a round is won by keyboard alone, reviewed, and remembered as a best", async ({ page }) => {
  const board = new BoardPage(page);
  await board.open();
  await expect(page.getByRole("definition")).toHaveText(["0", "1,296"]);
  await page.keyboard.press("c");
  await expect(page.getByText("Fill all four holes first.")).toBeVisible();
  await expectAccessible(page);

  const history = await board.solve(async (guess) => {
    for (const [hole, colour] of guess.entries()) {
      const wanted = board.button(`Hole ${hole + 1}: ${COLOUR_NAMES[colour]}`);
      while (!(await wanted.isVisible())) await page.keyboard.press("ArrowDown");
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("Enter");
  });
  await expect(page.getByText("A new personal best!")).toBeVisible();
  await board.button("Review").click({ trial: true });
  await board.button("Review").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("1,296 codes");
  await expect(page.getByText("As good as the coach")).toHaveCount(history.length);
  await expectAccessible(page);

  await page.goto("/mastermind");
  await board.ready();
  await page.keyboard.type("m\ny");
  await expect(page.getByText(`Best with this setup: ${history.length} in`)).toBeVisible();
  await expect(page.getByRole("img", { name: /^The code: / })).toBeVisible();
});

test("a round is won by touch alone, on the largest board, in a phone's screen", async ({
  db,
  newDevice,
}) => {
  const page = await newDevice(PHONE);
  const board = new BoardPage(page);
  await page.goto("/mastermind");
  await expect(board.button("English")).toBeFocused();
  await board.button("English").tap();
  await board.button("Setup").tap();
  for (let more = 0; more < 4; more++) await board.button("Colours: more").tap();
  await expect(board.button("Colours: more")).toBeHidden();
  await expectAccessible(page);
  await board.button("Use setup").tap();
  await board.intoNewRound(() => board.button("Yes").tap());

  await expect(page.getByRole("definition").last()).toHaveText("10,000");
  await expectNoSidewaysScroll(page);
  for (const button of await page.getByRole("main").getByRole("button").all()) {
    await expect(button).toBeInViewport({ ratio: 1 });
    const box = await button.boundingBox();
    expect(
      Math.min(box!.width, box!.height),
      (await button.getAttribute("aria-label")) ?? "",
    ).toBeGreaterThan(43.5);
  }
  const code = codeOf(db, page);
  for (const guess of [code.map((colour) => (colour + 1) % 10), code]) {
    for (const colour of guess) await board.button(COLOUR_NAMES[colour]).tap();
    await board.button("Continue").tap();
  }
  await expect(page.getByRole("heading", { name: "You broke it in 2 attempts" })).toBeVisible();
  // The result has taken some of the board's height.
  expect((await board.button("red").boundingBox()).height).toBeGreaterThan(43.5);
  await board.button("Review").tap();
  await expect(page.getByRole("figure").getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("the flags choose the language, and the menus, holds and help work as in 1992", async ({
  page,
  db,
}) => {
  const board = new BoardPage(page);
  await page.goto("/mastermind");
  await expect(board.button("English")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main", { name: "MasterMind-brett" })).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await board.button("Diverse").click();
  await board.button("English").click();
  await page.keyboard.press("Escape");
  await board.ready();

  await test.step("nothing applies until Use setup is confirmed", async () => {
    for (const key of ["F2", "ArrowLeft", "-", "ArrowDown", ..."---------", "ArrowDown", "Enter"])
      await page.keyboard.press(key);
    await expect(page.getByRole("spinbutton")).toHaveText(["5", "2"]);
    await expect(board.button("Rows: fewer")).toBeHidden();
    for (const key of ["ArrowDown", "Enter", "Escape"]) await page.keyboard.press(key);
    await board.ready();
    await expect(page.getByRole("definition").last()).toHaveText("1,296");
    for (const key of ["s", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await board.intoNewRound(() => page.keyboard.press("Enter"));
    await expect(page.getByRole("definition").last()).toHaveText("120");
  });

  await test.step("a held colour carries, the board scrolls, and a reload resumes", async () => {
    await page.keyboard.type("2111");
    for (const key of ["ArrowRight", "Insert", "c"]) await page.keyboard.press(key);
    await page.keyboard.type("333c4");
    await expect(board.rows).toHaveText([/^Row 2: blue, yellow, yellow, yellow/]);
    await page.reload();
    await board.ready();
    await expect(board.button("Hold hole 1")).toHaveAttribute("aria-pressed", "true");
    await board.button("red").dragTo(board.button("Hole 4: empty"));
    await board.button("Hole 2: purple").dragTo(board.button("Hole 1: blue"));
    await expect(page.getByRole("button", { name: /^Hole/ })).toHaveCount(4);
    for (const name of ["1: purple", "2: blue", "3: empty", "4: red"])
      await expect(board.button(`Hole ${name}`)).toBeVisible();
    await page.keyboard.press("Delete");
    await expect(board.button("Hold hole 1")).toHaveAttribute("aria-pressed", "false");
  });

  for (const key of ["F1", "PageDown", "n", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog", { name: "Help 2 of 5: The board" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await board.ready();
  await page.keyboard.press("t");
  await expect(board.button("Start the tips")).toBeVisible();

  await page.keyboard.type("m\n\n");
  const code = codeOf(db, page).map((colour) => COLOUR_NAMES[colour]);
  await expect(page.getByRole("img", { name: `The code: ${code.join(", ")}` })).toBeVisible();
  await expect(board.rows).toHaveCount(2);
  await page.keyboard.press("m");
  await board.button("Quit").click();
  await page.keyboard.press("y");
  await expect(page).toHaveURL("/");
});

test("no response holds the code early, and the solver serves only a coached or finished round", async ({
  page,
  db,
  newDevice,
}) => {
  const board = new BoardPage(page);
  await board.open();
  const code = codeOf(db, page);
  const playId = playIdOf(page);
  const get = (on: Page, path: string, headers = {}) =>
    on.evaluate(
      async ([url, sent]) => {
        const response = await fetch(url, { headers: sent });
        return `${response.status} ${await response.text()}`;
      },
      [path, headers] as const,
    );

  const moved = page.waitForResponse((response) => response.request().method() === "POST");
  await board.type(unlike(code));
  await page.keyboard.press("m");
  await board.button("Challenge link").click();
  await page.keyboard.type("Kim\n");
  const link = await page.getByLabel("Anybody who opens").inputValue();
  const bodies = [
    await (await moved).text(),
    await get(page, `/api/plays/${playId}`),
    ...(await Promise.all(
      [page.url(), link].flatMap((url) => [get(page, url), get(page, url, { RSC: "1" })]),
    )),
  ];
  expect(bodies.join()).toContain(JSON.stringify(unlike(code)));
  expect(bodies.join()).not.toContain(JSON.stringify(code));
  for (const help of ["hint", "review"])
    expect(await get(page, `/api/mastermind/${playId}/${help}`)).toMatch(/^404/);

  const stranger = await newDevice();
  expect((await stranger.goto(page.url()))?.status()).toBe(404);
  expect(await get(stranger, `/api/plays/${playId}`)).toMatch(/^404/);
});

test("a link and a kept code share one table, on which a coached round has no place", async ({
  page,
  db,
  newDevice,
}) => {
  const board = new BoardPage(page);
  await board.open();
  const code = codeOf(db, page);
  for (const guess of [unlike(code), unlike(code, 2), code]) await board.type(guess);
  await board.button("New game").click();
  await board.button("Keep the old code").click();
  await board.intoNewRound(() => page.keyboard.type("Kim\nLee\n"));
  await board.type(code);
  await expect(page.getByText("You broke it in 1 attempt!")).toBeVisible();
  await expect(page.getByText("personal best!")).toBeHidden();
  await page.getByRole("link", { name: "Table" }).click();
  await page.waitForURL(/challenge/);

  const friend = await newDevice(PHONE);
  const theirs = new BoardPage(friend);
  await friend.goto(page.url());
  await friend.getByLabel("Your name").fill("kim");
  await expect(friend.getByText("only first tries count")).toBeVisible();
  await expectNoSidewaysScroll(friend);
  await friend.getByLabel("Your name").fill("<b>Mo</b>");
  await theirs.intoNewRound(() => theirs.button("Play this code").tap());
  await friend.goto(page.url());
  await friend.getByRole("link", { name: "Carry on as <b>Mo</b>" }).tap();
  await theirs.button("Miscellaneous").tap();
  await theirs.button("Turn the coach on").tap();
  await theirs.button("Yes").tap();
  await expect(friend.getByText("1,296 codes are left")).toBeVisible();
  await theirs.type(unlike(code));
  const left = codesLeft({ colours: 6, duplicates: true }, [
    { guess: unlike(code), ...pegsFor(unlike(code), code) },
  ]);
  await expect(
    friend.getByRole("heading", { name: new RegExp(`\\b${left.length} code`) }),
  ).toBeVisible();
  await friend.keyboard.type(
    unlike(code)
      .map((colour) => colour + 1)
      .join(""),
  );
  await expect(friend.getByText("it contradicts row 1")).toBeVisible();
  await expectAccessible(friend);
  await theirs.button("Hint").tap();
  await expect(friend.getByText("The coach would play this.")).toBeVisible();
  for (const [hole, colour] of code.entries()) {
    await friend.getByRole("button", { name: `Hole ${hole + 1}:` }).tap();
    await theirs.button(COLOUR_NAMES[colour]).tap();
  }
  await theirs.button("Check this row").tap();
  await expect(friend.getByText("Coached, so no record.")).toBeVisible();

  await page.reload();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveText([
    /Place/,
    /^1Lee 1\d+:\d\d$/,
    /^2Kim 3/,
    /^–<b>Mo<\/b> \(coached\)2/,
  ]);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("rows played while the server is out of reach are kept, and the 99th ends the round", async ({
  page,
  db,
}) => {
  const board = new BoardPage(page);
  await page.setViewportSize({ width: 844, height: 340 });
  await board.open();
  const miss = unlike(codeOf(db, page));
  await page.context().setOffline(true);
  await board.type(miss);
  await board.type(miss);
  await expect(page.getByText("Your rows are kept")).toBeVisible();
  await page.context().setOffline(false);
  await expect(board.rows).toHaveCount(2);

  for (let attempt = 2; attempt < 98; attempt++) {
    mastermindPlays.move(
      db,
      playIdOf(page),
      "player",
      { type: "guess", attempt, guess: miss },
      Date.now(),
    );
  }
  await page.reload();
  await board.ready();
  await expect(board.rows).toHaveCount(9);
  for (const name of ["Check this row", "Hold hole 4", "grey", "Setup"]) {
    await expect(board.button(name)).toBeInViewport({ ratio: 1 });
  }
  await board.type(miss);
  await expect(page.getByRole("heading", { name: "That was 99 attempts" })).toBeVisible();
  await expect(board.rows).toHaveCount(99);
  await expect(page.getByRole("img", { name: /^The code: / })).toBeVisible();
});
