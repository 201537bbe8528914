import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "@/e2e/support/test";
import { ScratchGame } from "@/testing/together";

const LONG = `${"A train runs through a long valley at a steady speed. ".repeat(8)}Where does it stop?`;
const ROUNDS = {
  Places: [
    { text: "What is the capital of Peru?", answer: "Lima", note: "It lies by the sea." },
    { text: LONG, answer: "Oslo" },
  ],
};

/** What Chromium, Firefox and Safari between them ask of a video that keeps the display on. */
function isKeptAwake(page: Page) {
  return page.locator("video").evaluate((video: HTMLVideoElement) => {
    const isPlaying = !video.paused && video.currentTime > 0 && video.videoWidth > 0;
    return isPlaying && !video.loop && video.offsetWidth === innerWidth;
  });
}

test("the big screen follows a game to its podium, stays awake and never names the last", async ({
  page,
  db,
  author,
  newDevice,
  server,
}) => {
  const game = new ScratchGame(db, author.id, {}, ROUNDS, {}, Date.now());
  const [owls, bears, moles] = [game.join("Owls"), game.join("Bears"), game.join("Moles")];
  const playerIds = [owls, bears, moles].map(({ playerId }) => playerId);
  game.host({ type: "showNames", playerIds, areShown: true });
  await page.goto("/join");
  // The press goes through the server, which tells the screen.
  const pressTo = async (name: string) => {
    while (game.screen.stage.name !== name) {
      const status = await page.evaluate(
        async ([url, body]) => {
          const headers = { "content-type": "application/json" };
          return (await fetch(url, { method: "POST", headers, body })).status;
        },
        [
          `/api/together/${game.room.id}`,
          JSON.stringify({ type: "next", step: game.screen.step }),
        ] as const,
      );
      expect(status).toBe(200);
      game.room.now = Date.now();
    }
  };

  const screen = await newDevice();
  await screen.goto(`/screen/${game.hostView().projectorKey}`);
  const stage = screen.getByRole("main");
  await expect(stage).toContainText(game.screen.code);
  await expect(stage.getByRole("listitem")).toHaveText(["Owls", "Bears", "Moles"]);
  await expect.poll(() => isKeptAwake(screen)).toBe(true);

  await pressTo("asking");
  await expect(stage).toContainText("0 of 3 answered");
  owls.answer("Lima");
  bears.answer("Lima");
  moles.answer("something rude");
  await pressTo("reveal");
  await expect(stage).toContainText("And the answer is…");
  await expect(stage).toContainText("It lies by the sea.");
  await expect(stage.getByRole("listitem")).toHaveText(["Right: Lima 2", "Not right 1"]);
  await expectAccessible(screen);

  await pressTo("asking");
  await expect(stage.getByRole("heading", { name: LONG })).toBeInViewport({ ratio: 1 });
  await server.stop();
  await expect(stage).toContainText("Reconnecting…");
  await server.start();
  await expect(stage).not.toContainText("Reconnecting…");
  game.room.now = Date.now();
  bears.answer("Oslo");
  await pressTo("scores");
  await expect(stage.getByRole("listitem")).toHaveText(["1 Bears +1 2", "2 Owls 1"]);
  await pressTo("podium");
  await expect(stage).toContainText("The winner is Bears!");
  await expect(stage).not.toContainText("Moles");
});
