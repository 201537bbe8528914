import { readFileSync } from "node:fs";
import { hashOf, newId } from "@/lib/server/ids";
import { storePicture } from "@/lib/server/quiz/pictures";
import type { PhoneMove } from "@/lib/together/views";
import { ScratchGame } from "@/testing/together";
import { expect, expectAccessible, test } from "../support/test";

const picture = { hash: hashOf("the icon"), alt: "An emblem", width: 192, height: 192 };

const ROUNDS = {
  Pictures: [{ text: "Whose emblem is this?", answer: "Quizmaster", picture }],
  Places: [{ text: "Which country is Amsterdam in?", answer: "The Netherlands" }],
  Space: [
    { text: "Which planet is red?", answer: "Mars" },
    { text: "Tie-break: in which year was Neptune found?", answer: "1846" },
  ],
};

//         Pictures  Places       Space     Total  Tie-break
// Owls    1         1 overruled  1         3      1900
// Foxes   1         0            2 joker   3      1850, and so the winners
// Otters  0         2 joker      0         2      (on paper)
// Pandas  0         1            0         1
const STANDINGS = [
  "1st Foxes 3 points",
  "2nd Owls 3 points",
  "3rd Otters 2 points",
  "4th Pandas 1 point",
];

test("a host leads three rounds with a paper team, an overruled answer, jokers and a tie-break", async ({
  page,
  db,
  author,
  server,
  request,
  newDevice,
}) => {
  const bytes = readFileSync("public/icon-192.png");
  storePicture(db, { hash: picture.hash, type: "image/png", bytes }, Date.now());
  const options = { inTeams: true, hasJokers: true };
  const game = new ScratchGame(db, author.id, options, ROUNDS, {}, Date.now());
  const { id, current } = game.room;
  const phones = ["Ada", "Bo", "Cy"].map((name) => {
    const secret = newId();
    const { playerId } = game.room.join(name, hashOf(secret));
    return async (data: PhoneMove) => {
      const headers = { cookie: `quizmaster.device=${secret}` };
      const reply = await request.post(
        `${server.loopback}/api/together/${id}/players/${playerId}`,
        {
          data,
          headers,
        },
      );
      expect((await reply.json()).refusal).toBeUndefined();
    };
  });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const press = async (name: string, key = "Space") => {
    await expect(button(name)).toBeEnabled();
    await page.keyboard.press(key);
  };
  const answer = async (...texts: string[]) => {
    await expect(button("Lock the answers")).toBeVisible();
    const { questionId } = game;
    for (const [at, text] of texts.entries())
      await phones[at]?.({ type: "answer", questionId, stamp: 1, given: [text] });
    await expect(button("Reveal the answer")).toBeVisible();
  };
  const mark = async (name: string) => {
    await button(name).click();
    await expect(button(name)).toHaveAttribute("aria-pressed", "true");
  };

  for (const [at, name] of ["Owls", "Foxes", "Pandas"].entries())
    await phones[at]?.({ type: "nameTeam", name });
  await phones[1]?.({ type: "playJoker", round: 2 });
  await page.goto(`/quizmaster/rooms/${id}`);
  await expect(page.getByText("3 new names")).toBeVisible();
  expect(await page.locator("main").innerText()).not.toContain("Owls");
  await page.getByRole("button", { name: /^Only me/ }).click();
  await page.getByLabel("Name to add").fill("Otters");
  await button("Add a team").click();
  await button("Otters").click();
  await page.getByLabel("Joker").selectOption("Places");
  await button("Done").click();
  await expect(page.getByRole("listitem", { name: "Otters" })).toContainText("Joker");
  const screen = await newDevice();
  await screen.goto(`/screen/${current.projectorKey}`);

  await button("Start the game").dblclick();
  await press("First question", "PageDown");
  await expect(screen.getByRole("img", { name: "An emblem" })).toBeVisible();
  await answer("Quizmaster", "quizmaster", "Poppycock");
  await button("Hide from the big screen: Poppycock").click();
  await mark("Refuse: Otters");
  await page.reload();
  await expectAccessible(page);
  await press("Reveal the answer");
  await press("Show the scores", "Enter");

  await press("Next round", "ArrowRight");
  await press("First question");
  await answer("Holland", "Belgium", "the Netherlands");
  await mark("Accept: Holland");
  await mark("Accept: Otters");
  await press("Reveal the answer");
  await expect(screen.getByText("Holland")).toBeVisible();
  await press("Show the scores");

  await press("Next round");
  await press("First question");
  await answer("Mars", "Mars", "Poppycock");
  await button("Hide from the big screen: Poppycock").click();
  await press("Reveal the answer");
  await expect(screen.getByText("Mars").first()).toBeVisible();
  await expect(screen.getByText("Poppycock")).toBeHidden();
  await press("Show the scores");

  await press("Ask the tie-break");
  await answer("1900", "1850");
  await press("Reveal the answer");
  await press("Show the winners");
  const standings = page.getByRole("listitem").filter({ hasText: /^\d\w\w / });
  await expect(standings).toHaveText(STANDINGS);

  await button("More").click();
  await button("Mark a question again").click();
  await page.getByRole("button", { name: /Whose emblem/ }).click();
  await expect(button("Show on the big screen: Poppycock")).toBeVisible();
  await mark("Accept: Poppycock");
  await button("Done").click();
  await expect(standings.filter({ hasText: "Pandas" })).toHaveText("3rd Pandas 2 points");
  await page.getByRole("link", { name: "Results and answers" }).click();
  await page.waitForURL("**/results");
});
