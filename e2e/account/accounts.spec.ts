import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { copyDatabase } from "@/lib/server/upkeep/backups";
import { Server } from "../support/server";
import {
  enter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PASSWORD,
  signIn,
  test,
} from "../support/test";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

test("the one-time link creates the first account, and no page gives it away", async ({
  page,
  server,
  newDevice,
}) => {
  const link = server.firstAccountPath ?? "";
  await page.goto("/quizmaster");
  await expect(page.getByText("Look in the terminal window")).toBeVisible();
  expect(await page.content()).not.toContain(link.split("=")[1]);
  await page.goto(`${link}x`);
  await expect(page.getByRole("heading", { name: "This link is not right" })).toBeVisible();

  const latecomer = await newDevice();
  await latecomer.goto(link);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(link);
  await enter(page, { Name: "Åse", Password: "short", "Password again": "short" });
  await expect(field(page, "Password")).toHaveAccessibleDescription(
    "A password needs at least 8 characters.",
  );
  await expect(field(page, "Name")).toHaveValue("Åse");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await enter(page, { Password: PASSWORD });
  await expect(field(page, "Password again")).toHaveAccessibleDescription(/not the same/);
  await enter(page, { "Password again": PASSWORD });
  await page.waitForURL("/quizmaster");
  await expect(page.getByRole("button", { name: "Account: Åse" })).toBeVisible();

  await enter(latecomer, { Name: "late", Password: PASSWORD, "Password again": PASSWORD });
  await expect(latecomer.getByText("This link no longer works.")).toBeVisible();
  await latecomer.reload();
  await expect(latecomer.getByRole("heading", { name: "This link has been used" })).toBeVisible();
});

test("signing in works without script, and goes on only to a page of this server", async ({
  page,
  addAuthor,
  newDevice,
}) => {
  await addAuthor("teacher");
  const plain = await newDevice({ javaScriptEnabled: false });
  await plain.goto("/quizmaster/account");
  await enter(plain, { Name: "Teacher", Password: "not the password" });
  await expect(plain.getByText("That name and password do not match.")).toBeVisible();
  await expect(field(plain, "Name")).toHaveValue("Teacher");
  await enter(plain, { Password: PASSWORD });
  await plain.waitForURL("/quizmaster/account");

  await page.goto("/quizmaster/sign-in?next=//quiz.test/elsewhere");
  await page.getByText("Forgotten your password").click();
  await expect(page.getByText("account reset NAME")).toBeVisible();
  await expectAccessible(page);
  await enter(page, { Name: "teacher", Password: PASSWORD });
  await page.waitForURL("/quizmaster");

  await page.getByRole("button", { name: "Account: teacher" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("/quizmaster/sign-in");
  await page.goto("/quizmaster");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("a server on a copy of the database, on the same host, has sign-ins of its own", async ({
  page,
  author,
  db,
}) => {
  const twin = new Server();
  copyDatabase(db.$client.name, join(twin.dataFolder, "quizmaster.db"));
  try {
    await twin.start();
    await page.goto(`${twin.address}/quizmaster`);
    await enter(page, { Name: author.name, Password: PASSWORD });
    await page.waitForURL(`${twin.address}/quizmaster`);
    await page.goto("/quizmaster");
    await expect(page.getByRole("heading", { name: "Library" })).toBeVisible();
  } finally {
    await twin.remove();
  }
});

test("a new password needs the current one, and ends every other sign-in", async ({
  page,
  author,
  newDevice,
}) => {
  const elsewhere = await newDevice();
  await signIn(elsewhere, author.name);
  await page.goto("/quizmaster");
  await page.getByRole("button", { name: "Account: teacher" }).click();
  await page.getByRole("link", { name: "Change password" }).click();
  const fresh = { "New password": "a fresh password", "New password again": "a fresh password" };
  await enter(page, { "Current password": "not the password", ...fresh });
  await expect(field(page, "Current password")).toHaveAccessibleDescription(/not your current/);

  await page.context().setOffline(true);
  await enter(page, { "Current password": PASSWORD });
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await page.context().setOffline(false);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your password is changed.")).toBeVisible();

  await page.goto("/quizmaster");
  await expect(page.getByRole("heading", { name: "Library" })).toBeVisible();
  await elsewhere.reload();
  await expect(elsewhere.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("the command adds an account and resets its password while the server runs", async ({
  page,
  server,
}) => {
  const account = (words: string[], input: string) =>
    spawnSync(
      process.execPath,
      ["bin/quizmaster.mjs", "account", ...words, "--data", server.dataFolder],
      { input, encoding: "utf8" },
    );

  expect(account(["add", "head"], `${PASSWORD}\n`).status).toBe(0);
  await signIn(page, "head");
  expect(account(["reset", "head"], "a fresh password\r\n").status).toBe(0);
  await page.reload();
  await enter(page, { Name: "head", Password: "a fresh password" });
  await page.waitForURL("/quizmaster");
});
