import { Pupil } from "@/e2e/support/pupil";
import { expect, expectAccessible, test } from "@/e2e/support/test";
import { ScratchGame } from "@/testing/together";
import type { HostMove, HostView } from "@/lib/together/views";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const ROUNDS = {
  Mixed: [
    { text: "What is the capital of Peru?", answer: "Lima" },
    { text: "Which planet is red?", answer: "Mars", wrong: ["Venus"], showChoices: true },
    { text: "Which country is Oslo in?", answer: "Norway" },
  ],
  Last: [{ text: "How many legs has a spider?", answer: "8" }],
};

test("a team plays a game on its phones, through a reload and a dropped network", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const options = { inTeams: true, hasJokers: true };
  const game = new ScratchGame(db, author.id, options, ROUNDS, {}, Date.now());
  const { code } = game.screen;
  const rival = game.join("Cy");
  rival.send({ type: "joinTeam", teamId: rival.playerId });
  await page.goto("/join");
  const lead = (move?: HostMove): Promise<HostView> =>
    page.evaluate(
      async ({ url, body }) => {
        const post = { method: "POST", headers: { "content-type": "application/json" }, body };
        return (await (await fetch(url, body ? post : {})).json()).view;
      },
      { url: `/api/together/${game.room.id}`, body: JSON.stringify(move) },
    );
  async function goTo(stage: string) {
    let view = await lead();
    do view = await lead({ type: "next", step: view.screen.step });
    while (view.screen.stage.name !== stage);
  }

  const ada = await new Pupil(await newDevice(PHONE)).join(code, "Ada");
  const said = ada.page.getByRole("main");
  await ada.page.getByLabel("A new team’s name").fill("Owls");
  await ada.button("Make the team").click();
  await expect(ada.heading).toHaveText("You are in, Ada!");

  await goTo("round");
  await ada.button("Play the joker").click();
  await ada.button("Yes, play it").click();
  await expect(said).toContainText("Joker played!");

  await test.step("what is typed outlasts a reload, and goes by itself at the lock", async () => {
    await goTo("asking");
    await ada.field.fill("Lima");
    await ada.page.reload();
    await expect(ada.field).toHaveValue("Lima");
    await expectAccessible(ada.page);
    await goTo("checking");
    await expect(said).toContainText("Your answer Lima");
    await goTo("reveal");
    await expect(ada.heading).toHaveText("And the answer is…");
    await expect(ada.heading).toHaveText("Right!");
    await expect(said).toContainText("+2 points with the joker");
  });

  await test.step("a choice made without a network is sent once it is back", async () => {
    await goTo("asking");
    await expect(ada.heading).toHaveText("Which planet is red?");
    await ada.page.context().setOffline(true);
    await ada.page.getByRole("radio", { name: "Venus" }).click();
    await expect(said).toContainText("Reconnecting");
    await ada.page.context().setOffline(false);
    await expect(said).toContainText("Sent: Venus");
    await goTo("reveal");
    await expect(ada.heading).toHaveText("Not this time");
    await expect(said).toContainText("The answer Mars");
  });

  await test.step("a latecomer's answer is not lost to a teammate's half-typed one", async () => {
    await goTo("asking");
    await ada.field.fill("Swe");
    const bo = await new Pupil(await newDevice(PHONE)).join(code, "Bo");
    await bo.button("Owls").click();
    await bo.type("Norway");
    await expect(said).toContainText("A teammate sent: Norway");
    await expect(ada.field).toHaveValue("Swe");
    await goTo("reveal");
    await expect(ada.heading).toHaveText("Right!");
  });

  await lead({ type: "end" });
  await expect(ada.heading).toHaveText("You won!", { timeout: 10_000 });
  await expect(said).toContainText("4 points");
});
