import { FLOODS, MOST_STREAMS } from "@/lib/server/http/floods";
import { newId } from "@/lib/server/ids";
import { ScratchRoom } from "@/testing/room";
import { plays } from "@/lib/server/tables/play";
import { actionsIn, ANYBODY, shows } from "../access/calls";
import { Client } from "../access/client";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const newCookie = () => `quizmaster.device=${newId()}`;

test("a device that floods the server is refused, and its neighbour is not", async ({
  server,
  db,
  addAuthor,
}) => {
  const [client, cookie] = [new Client(server.loopback, db), newCookie()];
  const order = { who: { name: "" }, quizId: "none", helps: [] };
  const start = actionsIn("practice/actions.ts")(
    "start",
    [order],
    ANYBODY,
    shows('"code":"tooManyNew"'),
  );
  let started = 0;
  while (!start.proof(await client.make(start, "visitor", cookie))) started++;
  expect(started).toBeGreaterThanOrEqual(FLOODS.games.device.burst);
  expect((await client.make(start, "visitor", newCookie())).text).toContain('"code":"quizGone"');

  // Many at once, so that even a slow computer outruns the steady rate.
  const refusalOf = async (path: string, method: string) => {
    const ask = () => fetch(server.loopback + path, { method, headers: { cookie } });
    for (;;) {
      const replies = await Promise.all(Array.from({ length: 50 }, ask));
      const refused = replies.find(({ status }) => status !== 404);
      if (refused) return [refused.status, refused.headers.get("retry-after")];
    }
  };
  expect(await refusalOf("/api/mastermind/none/hint", "GET")).toEqual([429, "1"]);
  expect(await refusalOf("/api/plays/none", "POST")).toEqual([429, "1"]);

  const { projectorKey } = new ScratchRoom(db, (await addAuthor("teacher")).id).current;
  const headers = { cookie, accept: "text/event-stream" };
  const open = () => fetch(`${server.loopback}/api/screens/${projectorKey}`, { headers });
  const streams = await Promise.all(Array.from({ length: MOST_STREAMS.device + 1 }, open));
  expect(streams.map(({ status }) => status).filter((status) => status !== 200)).toEqual([429]);
  for (const { body } of streams) await body?.cancel();
  await expect
    .poll(async () => (await client.request(`/api/screens/${projectorKey}`, { headers })).status)
    .toBe(200);
});

test("a move that came too fast is sent again, and an unfinished game can be put away", async ({
  page,
  db,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/spacemaths");
  await page.getByRole("button", { name: "10", exact: true }).click();
  await page.getByRole("button", { name: /^Mission/ }).click();
  await page.route("**/api/plays/*", (route) =>
    route.request().method() === "POST"
      ? route.fulfill({ status: 429, json: { ok: false, refusal: { code: "tooFast" } } })
      : route.continue(),
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^1\//);
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("999\n");
  await expect(page.getByText("Nothing is lost: it will be sent again")).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText("Not 999. Have another go!")).toBeVisible();

  await page.goto("/");
  await page.getByLabel("Put away: SpaceMaths").press("Enter");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole("button", { name: "Put it away" }).click();
  await expect(page.getByRole("region", { name: "Continue" })).toHaveCount(0);
  expect(db.select().from(plays).all()).toEqual([]);
});
