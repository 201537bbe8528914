import type { Page } from "@playwright/test";
import { whenSeen } from "./tap-guard";
import { expect, numberedQuestions } from "./test";
import type { QuizSeed, TestAuthor } from "./test";

export interface ShowChoices {
  contenders: { name: string; occupation?: string; subject: string }[];
  general: string;
  seconds?: number;
  marking?: string;
}

export function addQuizzes(author: TestAuthor, birds: QuizSeed["questions"]) {
  author.addQuiz({ name: "Birds", isOpen: true, questions: birds });
  author.addQuiz({
    name: "Mixed",
    kind: "general",
    isOpen: true,
    questions: numberedQuestions(2, "mixed"),
  });
}

/** Plays the show as a person would: by what the page shows. */
export class ShowPage {
  readonly question;
  readonly field;
  readonly score;

  constructor(readonly page: Page) {
    this.question = page.getByRole("heading", { level: 1 });
    this.field = page.getByRole("textbox", { name: "Your answer" });
    this.score = page.getByRole("group", { name: "Score" });
  }

  async open(address = "/show") {
    await this.page.goto(address);
    await this.skipTitle();
  }

  /** A key pressed before the page has come alive does nothing, so it is pressed until it does. */
  async skipTitle() {
    const form = this.page.getByRole("heading", { name: "Who takes the chair?" });
    await expect
      .poll(async () => (await this.page.keyboard.press("Shift"), form.isVisible()))
      .toBe(true);
  }

  async fillIn({ contenders, general, seconds, marking }: ShowChoices) {
    const { page } = this;
    const choose = async (select: ReturnType<Page["locator"]>, name: string) => {
      const option = select.locator("option", { hasText: `${name} (` });
      await select.selectOption(await option.getAttribute("value"));
    };
    await page.getByRole("radio", { name: String(contenders.length) }).check();
    for (const [seat, { name, occupation = "", subject }] of contenders.entries()) {
      const fields = page.getByRole("group", { name: `Contender ${seat + 1}` });
      await fields.getByLabel("Name").fill(name);
      await fields.getByLabel("Occupation").fill(occupation);
      await choose(fields.getByRole("combobox", { name: "Special subject" }), subject);
    }
    await choose(page.getByRole("combobox", { name: "General knowledge" }), general);
    if (seconds || marking) await page.getByText("Options").click();
    if (seconds) await page.getByLabel("Seconds in a round").fill(String(seconds));
    if (marking) await page.getByLabel("Marking").selectOption({ label: marking });
  }

  async begin(choices: ShowChoices) {
    await this.open();
    await this.fillIn(choices);
    await this.page.getByRole("button", { name: "Start the show" }).click();
    await this.page.waitForURL(/\/show\/.+/);
  }

  /** Presses Enter on the screen's one big button, once it is ready. */
  async moveOn(name: string | RegExp) {
    const button = await whenSeen(this.page.getByRole("button", { name }));
    await this.page.keyboard.press("Enter");
    await expect(button).toBeHidden();
  }

  /** Returns once the server has the pause, since the set then changes and is guarded anew. */
  async pause() {
    await this.page.keyboard.press("Escape");
    await expect(this.page.locator("[data-theme=studio]")).not.toHaveClass(/_play_/);
  }

  async startClock() {
    await this.moveOn("Start the clock");
    await expect(this.question).toBeVisible();
  }

  /** Types an answer, or with none passes, and waits for what follows. */
  async answer(typed: string) {
    const asked = await this.question.innerText();
    if (typed === "") await this.waitUntilPassCounts();
    await this.page.keyboard.type(typed);
    await this.page.keyboard.press("Enter");
    await expect(this.question).not.toHaveText(asked);
  }

  async waitUntilPassCounts() {
    await whenSeen(this.page.getByRole("button", { name: /^(Pass|Stop)$/ }));
  }

  /** Plays to "Question limit", and returns the questions that were asked. */
  async playRound(reply: (question: string, step: number) => string) {
    await this.startClock();
    const asked: string[] = [];
    for (;;) {
      const question = await this.question.innerText();
      if (question === "Question limit") return asked;
      await this.answer(reply(question, asked.length));
      asked.push(question);
    }
  }
}

/** The answer to one of `numberedQuestions`. */
export function answerTo(question: string) {
  const [, topic, number] = /What is (\w+) thing number (\d+)\?/.exec(question) ?? [];
  return `zq${topic}${number}x`;
}
