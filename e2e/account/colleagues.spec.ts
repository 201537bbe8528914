import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ScratchClass } from "@/testing/class";
import { authorCookie } from "../support/author-cookie";
import {
  enter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  PASSWORD,
  test,
} from "../support/test";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

async function copyLink(page: Page) {
  await button(page, "Copy the link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  return field(page, "Link").inputValue();
}

test("an invited colleague takes a copy of a shared quiz, and the admin a backup", async ({
  page,
  author,
  server,
  newDevice,
}) => {
  author.addQuiz({ name: "Rivers", questions: numberedQuestions(5) });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/quizmaster");
  await button(page, "Account: teacher").click();
  await page.getByRole("link", { name: "Colleagues and backups" }).click();
  await enter(page, { "Who is it for? (optional)": "Music" });
  const invitation = await copyLink(page);
  expect(invitation).toContain(server.address);
  await button(page, "Done").click();
  await expect(button(page, "Withdraw: Music")).toBeVisible();
  await expectNoSidewaysScroll(page);

  const downloading = page.waitForEvent("download");
  await button(page, "Download a fresh backup").click();
  const backup = await downloading;
  expect(readFileSync(await backup.path()).includes("zqplain5x")).toBe(true);

  await page.goto("/quizmaster");
  await page.getByRole("button", { name: /^More.*Rivers/ }).click();
  await page.getByRole("link", { name: "Share a copy" }).click();
  await button(page, "Make a link").click();
  const shared = await copyLink(page);

  const colleague = await newDevice();
  await colleague.goto(shared);
  await expect(heading(colleague, "Sign in")).toBeVisible();
  expect(new URL(colleague.url()).searchParams.get("next")).toBe(new URL(shared).pathname);
  await colleague.goto(invitation);
  await enter(colleague, { Name: "music", Password: PASSWORD, "Password again": PASSWORD });
  await colleague.waitForURL("/quizmaster");
  await colleague.goto(invitation);
  await expect(heading(colleague, "This link has been used")).toBeVisible();

  await colleague.goto(shared);
  await expect(colleague.getByText("teacher shares this quiz of 5 questions")).toBeVisible();
  await button(colleague, "Copy to my library").click();
  await expect(colleague.getByText("zqplain5x")).toBeVisible();
  await button(page, "Withdraw the link").click();
  await expect(button(page, "Make a link")).toBeVisible();
  await colleague.goto(shared);
  await expect(heading(colleague, "This link does not work")).toBeVisible();
});

test("guessing is held up, a reset link ends sign-ins and streams, and so does removal", async ({
  page,
  author,
  db,
  server,
  addAuthor,
  newDevice,
}) => {
  const { id } = await addAuthor("forgetful");
  const room = new ScratchClass(db, id, ["Quillon"]).room(Date.now());
  const [desk, phone] = [await newDevice(), await newDevice()];
  await desk.context().addCookies([{ ...(await authorCookie(db, id)), url: server.address }]);
  await desk.goto(`/quizmaster/rooms/${room.id}`);

  await phone.goto("/quizmaster/sign-in");
  const refusal = phone.getByRole("main").getByRole("alert");
  // The allowance refills as time passes, so a slow machine needs more tries.
  do {
    const answered = phone.waitForResponse((response) => response.request().method() === "POST");
    await enter(phone, { Name: "forgetful", Password: "a wrong guess" });
    await answered;
    await expect(button(phone, "Sign in")).toHaveAttribute("aria-disabled", "false");
  } while ((await refusal.innerText()).includes("do not match"));
  await expect(refusal).toContainText("Too many wrong passwords. Try again in");

  await page.goto("/quizmaster/admin");
  await expect(button(page, `Remove ${author.name}`)).toBeHidden();
  await button(page, "Reset password: forgetful").click();
  await phone.goto(await copyLink(page));
  await button(page, "Done").click();
  await enter(phone, { "New password": "a new password", "New password again": "a new password" });
  await phone.waitForURL("/quizmaster");
  await phone.goto(`/quizmaster/rooms/${room.id}`);
  await button(phone, "Pause").click();
  await expect(desk.getByText("You are no longer signed in.")).toBeVisible();

  await button(page, "Remove forgetful").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "1 quiz",
    /^1 class, with the pupils’ names/,
    /^1 room, open or closed/,
  ]);
  await expectAccessible(page);
  await button(page, "Remove for good").click();
  await expect(page.getByText("forgetful is removed")).toBeVisible();
  await expect(phone.getByText("You are no longer signed in.")).toBeVisible();
});
