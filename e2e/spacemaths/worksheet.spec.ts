import { expect, expectNoSidewaysScroll, test } from "../support/test";

test("a worksheet's link makes it again, with its key on a page of its own", async ({
  page,
  newDevice,
}) => {
  const sums = page.getByRole("list", { name: "Sums" }).getByRole("listitem");
  const key = page.getByRole("list", { name: "Answer key" }).getByRole("listitem");
  const pagesOn = async (format: string) =>
    (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

  await page.goto("/spacemaths/worksheet");
  await expect(page).toHaveURL(/seed=\d+$/);
  await expect(sums).toHaveCount(20);
  await page.getByLabel("What to practise").selectOption("Times tables");
  await page.getByRole("checkbox", { name: "7", exact: true }).check();
  await page.getByRole("checkbox", { name: "2", exact: true }).uncheck();
  await page.getByLabel("Number of sums").selectOption("60");
  await expect(page).toHaveURL(/tables=7&count=60/);
  await expect(sums).toHaveText(Array(60).fill(/^\d+\)\d+ × 7 =$/));
  const asked = await sums.allTextContents();
  await expect(key).toHaveText(asked.map((sum) => `${sum} ${7 * parseInt(sum.split(")")[1])}`));
  expect([await pagesOn("A4"), await pagesOn("Letter")]).toEqual([2, 2]);

  const phone = await newDevice({ locale: "nb-NO", viewport: { width: 360, height: 640 } });
  await phone.goto(page.url());
  await expect(phone.getByRole("list", { name: "Regnestykker" }).getByRole("listitem")).toHaveText(
    asked.map((sum) => sum.replace("×", "·")),
  );
  await expectNoSidewaysScroll(phone);

  await page.getByRole("button", { name: "New sums" }).click();
  await expect(sums).not.toHaveText(asked);
  await page.getByLabel("Answer key on its own page").uncheck();
  await expect(key).toHaveCount(0);

  // Six pages of ten sums, and the key.
  await page.goto("/spacemaths/worksheet?level=5&count=60&seed=1");
  await expect(page.getByRole("list", { name: "Sums" }).last().getByRole("listitem")).toHaveCount(
    10,
  );
  expect(await pagesOn("Letter")).toBe(7);

  await page.goto("/spacemaths/worksheet?level=9&seed=1");
  await expect(page.getByText("Part of the link could not be read (level)")).toBeVisible();
});
