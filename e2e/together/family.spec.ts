import { Pupil } from "@/e2e/support/pupil";
import { expect, expectAccessible, test } from "@/e2e/support/test";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import { roomPlays } from "@/lib/server/play/games";
import { questionsInOrder } from "@/lib/together/game";

const PHONE = { viewport: { width: 360, height: 640 } };
const OF_SCHOOL = /class|teacher|pupil|personal code/i;

test("a family starts a night with no host from the home page, and finds it in the league", async ({
  page,
  db,
  newDevice,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Quiz night/ }).click();
  await expect(page.getByRole("combobox", { name: /^Round/ })).toHaveCount(3);
  await page.getByRole("button", { name: /^No host/ }).dblclick();
  await page.waitForURL(/\/together\/./);
  const roomId = page.url().split("/").at(-1) ?? "";
  expect(db.$client.prepare("select id from rooms").pluck().all()).toEqual([roomId]);

  const ada = await new Pupil(await newDevice(PHONE)).join(roomWithId(db, roomId)!.code, "Ada");
  const bo = new Pupil(await newDevice(PHONE));
  await bo.page.goto(`/join/${roomId}`);
  await expect(bo.page).toHaveTitle(/Join the quiz night/);
  await bo.giveName("Ada");
  await expect(bo.page.getByText("Ada is already playing.")).toBeVisible();
  await expect(bo.page.getByRole("main")).not.toContainText(OF_SCHOOL);
  await bo.giveName("Bo");
  await expect(bo.heading).toContainText("Bo");

  await page.getByRole("button", { name: "Start the game" }).click();
  const [first] = questionsInOrder(roomPlays.state(db, roomId, Date.now()).game!);
  // The round's title card stands for eight seconds.
  await expect(ada.field).toBeVisible({ timeout: 15_000 });
  await ada.field.fill(first.answer);
  await ada.button("Send").click();
  await bo.field.fill("no idea");
  await bo.button("Send").click();
  await expect(ada.page.getByRole("main")).toContainText("Right!", { timeout: 10_000 });

  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "End the game" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await page.getByRole("button", { name: "Results and answers" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Show the results" }).click();
  await expect(page.getByRole("row")).toHaveText([/Place/, /1Ada\s*1/, /2Bo\s*0/]);
  await expect(page.getByText(first.text)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "League table" }).click();
  await expect(page.getByRole("row")).toHaveText([/Played/, /1Ada1111\.0/, /2Bo1000\.0/]);
  await page.goto("/history");
  await page.getByRole("link", { name: "Ada won" }).click();
  await expect(page).toHaveURL(`/together/${roomId}/results`);
});
