import { plugInGamepad } from "../support/gamepad";
import {
  caption,
  expectUsable,
  litPads,
  pad,
  runUntil,
  stopClock,
  watchSequence,
} from "../support/simon";
import { expect, test } from "../support/test";

const KEYS: Record<string, string> = {
  Green: "ArrowDown",
  Red: "ArrowRight",
  Yellow: "w",
  Blue: "a",
};
const BUTTONS: Record<string, "a" | "right" | "y" | "left"> = {
  Green: "a",
  Red: "right",
  Yellow: "y",
  Blue: "left",
};

test("Repeat is won by mouse, keys and gamepad, through a reload and with the server away", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("/");
  await page.getByRole("link", { name: /Simon Says Colours/ }).click();
  await expect(page.getByRole("heading", { name: "Instructions? Y/N" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Yes" })).toBeFocused();
  await page.keyboard.press("n");
  await page.getByRole("button", { name: "3 seconds" }).click();
  await stopClock(page);
  await page.getByRole("button", { name: /^Repeat/ }).click();

  let sequence: string[] = [];
  const repeat = async (press: (name: string) => Promise<void>) => {
    const shown = await watchSequence(page);
    expect(shown.slice(0, -1)).toEqual(sequence);
    await expect(page.getByRole("log").locator("p")).toHaveText(shown);
    sequence = shown;
    for (const name of shown) await press(name);
    await expect(page.getByRole("img", { name: `Length ${shown.length} of 8` })).toBeVisible();
  };
  const byKey = (name: string) => page.keyboard.press(KEYS[name]);
  await repeat((name) => pad(page, name).click());
  const gamepad = await plugInGamepad(page, () => page.clock.fastForward(20));
  await repeat((name) => gamepad.press(BUTTONS[name]));
  await repeat((name) => gamepad.press(BUTTONS[name]));

  await page.reload();
  await expect(page.getByRole("button", { name: "Carry on" })).toBeFocused();
  await expect(page.getByRole("img", { name: "Length 3 of 8" })).toBeVisible();
  await page.clock.resume();
  await expect(page.getByRole("button", { name: "Carry on" })).toBeEnabled();
  await stopClock(page);
  await page.keyboard.press("Enter");
  await page.route("**/api/plays/*", (route) => route.abort());
  while (sequence.length < 8) await repeat(byKey);
  await expect(page.getByText("Waiting for the server")).toBeVisible();
  await runUntil(page, /You did it! All 8!/);
  await page.unroute("**/api/plays/*");
  await page.clock.resume();
  await expect(page.getByRole("button", { name: "Play again" })).toBeEnabled();
  await expectUsable(page);

  await page.getByRole("button", { name: "Play again" }).click();
  const [first] = await watchSequence(page);
  await expect(page.getByText("Best 8")).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Object.defineProperty(document, "hidden", { value: false });
  });
  await page.clock.fastForward(10_000);
  await expect(caption(page)).toHaveText("Paused");
  await page.keyboard.press("p");
  expect(await watchSequence(page)).toEqual([first]);
  await runUntil(page, new RegExp(`Time is up. It was ${first.toLowerCase()}`));
  await runUntil(page, /Have another go/);
  await expect(litPads(page)).toHaveText([first]);
});

test("a small child hears the instructions and plays Listen by touch, with colours in the other language", async ({
  newDevice,
}) => {
  const page = await newDevice({
    locale: "nb-NO",
    hasTouch: true,
    viewport: { width: 360, height: 640 },
  });
  const heard: string[] = [];
  await page.exposeFunction("hear", (line: string) => heard.push(line));
  await page.addInitScript(`
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.speak = ({ voice, text }) => hear(voice.lang + " " + text);
    speechSynthesis.getVoices = () => [
      { lang: "en-US", localService: false, default: true },
      { lang: "en-GB", localService: true },
      { lang: "no-NO", localService: true },
    ];
  `);
  await page.clock.install();
  await page.goto("/simon");
  await expect(page.getByRole("button", { name: "Ja" })).toBeFocused();
  await page.getByRole("button", { name: "Ja" }).tap();
  await expect.poll(() => heard.at(-1)).toMatch(/^no-NO Herm\. .* må du vente!$/);
  await expectUsable(page);
  await page.clock.resume();
  await page.getByRole("button", { name: "Spill" }).tap();
  await page.getByRole("button", { name: "English" }).tap();
  await page.getByRole("button", { name: "Uendelig" }).tap();
  await expectUsable(page);
  await page.getByRole("button", { name: /^Lytt/ }).tap();

  const nextCall = async () => {
    const call = await runUntil(page, /^(Simon\ssays: )?(Green|Red|Yellow|Blue)!$/);
    await expect.poll(() => heard.at(-1)).toBe(`en-GB ${call}`);
    return { says: call.startsWith("Simon"), colour: call.match(/(\w+)!/)![1] };
  };
  await nextCall();
  await expectUsable(page);
  let length = 0;
  for (let isTrick = false; !isTrick; length++) {
    const { says, colour } = await nextCall();
    isTrick = !says;
    if (says) await pad(page, colour).tap();
    await runUntil(page, says ? /Riktig!/ : /Bra at du ventet!/);
  }
  for (const lives of [2, 1, 0]) {
    const { says, colour } = await nextCall();
    await pad(page, colour === "Red" ? "Blue" : "Red").tap();
    await expect(caption(page)).toHaveText(
      says ? `Riktig knapp var ${colour.toLowerCase()}` : "Simon sa det ikke!",
    );
    await expect(litPads(page)).toHaveText(says ? [colour] : []);
    await expect(page.getByRole("img", { name: `${lives} liv igjen` })).toBeVisible();
  }
  await runUntil(page, new RegExp(`Ny rekord: ${length}!`));
  await page.clock.resume();
  await expect(page.getByRole("button", { name: "Spill igjen" })).toBeEnabled();
  await page.getByRole("link", { name: "Bytt spill" }).tap();
  await expect(page.getByRole("button", { name: /^Lytt/ })).toContainText(`Rekord ${length}`);
});
