import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("players are remembered across games and devices, renamed and forgotten", async ({
  page,
  newDevice,
}) => {
  await page.goto("/players");
  await button(page, "Add a player").click();
  await page.getByLabel("Name").fill("Jo");
  await page.getByLabel("Age", { exact: true }).fill("six");
  await button(page, "Save").click();
  await expect(page.getByText("A whole number from 1 to 120.")).toBeVisible();
  await page.getByLabel("Age", { exact: true }).fill("6");
  await page.getByRole("radio", { name: "Whale" }).check();
  await expect(page.getByLabel("Read aloud")).toBeChecked();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByText("6 years old")).toBeVisible();
  await page.getByText("Play on another device").click();
  const code = await page.getByLabel("Household code").innerText();

  const phone = await newDevice({ viewport: { width: 360, height: 640 } });
  await phone.goto("/spacemaths");
  await phone.getByRole("textbox").fill("Kim");
  await phone.getByRole("button", { name: /^Mission/ }).click();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText(/^1\//);
  await expect(phone.getByRole("textbox")).toBeFocused();
  await phone.goto("/");
  await phone.getByRole("textbox").fill(code.toLowerCase());
  await button(phone, "Join").click();
  await expect(phone.getByText("This device brings along Kim")).toBeVisible();
  await button(phone, "Join the household").click();
  await expect(phone.getByRole("heading", { level: 2 })).toHaveText(["Jo", "Kim"]);
  await expectNoSidewaysScroll(phone);

  await button(phone, "Change Kim").click();
  await phone.getByLabel("Name").fill("jo");
  await button(phone, "Save").click();
  await expect(phone.getByText("There is already a player called Jo.")).toBeVisible();
  await phone.getByLabel("Name").fill("Kimberley");
  await button(phone, "Save").click();
  await expect(button(phone, "Change Kimberley")).toBeVisible();
  await phone.goto("/spacemaths");
  await expect(phone.getByRole("textbox")).toHaveValue("Kimberley");
  await button(phone, "Jo").click();
  await expect(button(phone, "6")).toHaveAttribute("aria-pressed", "true");

  await phone.goto("/simon?choose");
  await button(phone, "Jo").click();
  await phone.getByRole("button", { name: /^Repeat/ }).click();
  await phone.waitForURL(/\/simon\/.+/);
  await page.goto("/mastermind");
  await button(page, "English").click();
  await button(page, "Jo").click();
  await expect(button(page, "Jo")).toHaveAttribute("aria-pressed", "true");

  await page.goto("/");
  const unfinished = page.getByRole("region", { name: "Continue" }).getByRole("link");
  await expect(unfinished).toHaveText([/Jo\s+MasterMind/, /Jo\s+Simon/, /Kimberley\s+SpaceMaths/]);
  await page.getByRole("link", { name: "Players" }).click();
  await button(page, "Forget Jo").click();
  await button(page, "Forget for good").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Kimberley"]);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(unfinished).toHaveCount(1);
  await unfinished.click();
  await expect(page).toHaveTitle(/SpaceMaths/);

  await page.goto("/players");
  await page.getByText("Play on another device").click();
  await button(page, "Remove the other devices").click();
  await button(page, "Remove them").click();
  await expect(page.getByText("now the household’s only device")).toBeVisible();
  await phone.goto("/players");
  await expect(phone.getByText("Nobody yet.")).toBeVisible();
});
