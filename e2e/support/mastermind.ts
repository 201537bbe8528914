import type { Page } from "@playwright/test";
import { COLOURS } from "@/components/mastermind/board/colours";
import { en } from "@/lib/i18n/en";
import type { Code, Row } from "@/lib/mastermind/code";
import { nextGuess } from "@/lib/mastermind/solver";
import { expect } from "./test";

export const COLOUR_NAMES = COLOURS.map(({ name }) => en.mastermind.colours[name]);

/** Plays MasterMind by what the page shows. */
export class BoardPage {
  readonly rows;

  constructor(readonly page: Page) {
    this.rows = page.getByRole("list", { name: "Rows" }).getByText(/^Row \d+:.*black/);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The board takes the focus once its script is running. */
  async ready() {
    await expect(this.page.getByRole("main", { name: "MasterMind board" })).toBeFocused();
  }

  async open() {
    await this.page.goto("/mastermind");
    await expect(this.button("English")).toBeFocused();
    await this.page.keyboard.press("Enter");
    await this.ready();
  }

  /** Does something that leads to a new round, and waits for that. */
  async intoNewRound(act: () => Promise<unknown>) {
    const before = this.page.url();
    await act();
    await this.page.waitForURL((url) => url.href !== before && !url.href.includes("challenge"));
    await expect(this.page.getByRole("definition").first()).toHaveText("0");
    await this.ready();
  }

  async pegsOfRow(number: number) {
    const text = await this.rows.filter({ hasText: `Row ${number}:` }).textContent();
    const [, black, white] = /(\d) black, (\d) white/.exec(text ?? "") ?? [];
    return { black: Number(black), white: Number(white) };
  }

  type = (guess: Code) =>
    this.page.keyboard.type(`${guess.map((colour) => (colour + 1) % 10).join("")}c`);

  /** Breaks the code from the pegs alone, and returns the rows that it took. */
  async solve(enter: (guess: Code) => Promise<unknown>) {
    const history: Row[] = [];
    while (history.at(-1)?.black !== 4) {
      const guess = nextGuess({ colours: 6, duplicates: true }, history);
      await enter(guess);
      history.push({ guess, ...(await this.pegsOfRow(history.length + 1)) });
    }
    await expect(
      this.page.getByRole("heading", { name: `You broke it in ${history.length} attempt` }),
    ).toBeVisible();
    return history;
  }
}
