import { expect, expectNoSidewaysScroll, test } from "../support/test";

test("the language is the browser's at first, and then the one chosen", async ({ newDevice }) => {
  const page = await newDevice({ locale: "nb-NO", viewport: { width: 360, height: 640 } });
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Quizshowet/ })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await expectNoSidewaysScroll(page);

  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("link", { name: /The quiz show/ })).toBeVisible();
  for (const [missing, name] of [
    ["/no-such-page", "There is nothing here"],
    ["/cut%E0", "There is nothing here"],
    ["/show/cut%E0", "This game has been put away"],
  ]) {
    expect((await page.goto(missing))?.status()).toBe(404);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});

test("every door leads somewhere", async ({ page, server }) => {
  await page.goto("/");
  const doors = await page
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(doors).toEqual(expect.arrayContaining(["/show", "/quizmaster"]));
  for (const door of doors) expect((await fetch(server.loopback + door)).status, door).toBe(200);
});
