import { expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";

/** One device, from the join form to the marks, in English. */
export class Pupil {
  readonly heading: Locator;
  readonly field: Locator;
  /** The running score. It is absent while verdicts are withheld. */
  readonly score: Locator;
  /** At the end: "2 out of 3". */
  readonly marks: Locator;
  readonly answers: Locator;
  readonly clock: Locator;
  readonly refusal: Locator;

  constructor(readonly page: Page) {
    this.heading = page.getByRole("heading", { level: 1 });
    this.field = page.getByRole("textbox", { name: "Your answer" });
    this.score = page.getByRole("group", { name: "Score", exact: true });
    this.marks = page.getByRole("group", { name: "Your score" });
    this.answers = page.getByRole("table", { name: "Your answers" }).getByRole("row");
    this.clock = page.getByRole("timer");
    this.refusal = page.getByRole("main").getByRole("alert");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Fills in the form that is on screen, whatever comes of it. */
  async giveName(name: string) {
    await this.page.getByLabel("Your name").fill(name);
    await this.button("Join").click();
  }

  async givePersonalCode(personalCode: string) {
    const field = this.page.getByRole("textbox", { name: "Personal code" });
    if (!(await field.isVisible())) await this.page.getByText("I have a personal code").click();
    await field.fill(personalCode);
    await this.button("Join").click();
  }

  async expectSeated() {
    await expect(this.menu).toBeVisible();
  }

  async join(code: string, name: string): Promise<this> {
    await this.page.goto(`/join?code=${code}`);
    await this.giveName(name);
    await this.expectSeated();
    return this;
  }

  async resume(code: string, personalCode: string): Promise<this> {
    await this.page.goto(`/join?code=${code}`);
    await this.givePersonalCode(personalCode);
    await this.expectSeated();
    return this;
  }

  /** For a latecomer, and for homework. */
  async start() {
    await this.button("Start").click();
  }

  private get menu(): Locator {
    return this.page.getByRole("button", { name: /your code and more$/ });
  }

  private async openMenu(): Promise<Locator> {
    await this.menu.click();
    return this.page.getByRole("dialog");
  }

  async personalCode(): Promise<string> {
    const code = await (await this.openMenu()).getByRole("strong").innerText();
    await this.button("Close").click();
    return code;
  }

  async handOver() {
    await this.openMenu();
    await this.button("Hand over to someone else").click();
  }

  async question(): Promise<string> {
    await expect(this.field).toBeVisible();
    return this.heading.innerText();
  }

  /** Sends it without waiting for the server, as a pupil who is offline does. */
  async type(text: string) {
    await this.field.fill(text);
    await this.field.press("Enter");
  }

  /** Answers the question on screen, waits until it has gone, and returns its text. */
  async answer(reply: string | ((question: string) => string)): Promise<string> {
    const question = await this.question();
    const replied = this.page.waitForResponse((response) => response.request().method() === "POST");
    await this.type(typeof reply === "string" ? reply : reply(question));
    await (await replied).finished();
    await expect(this.heading).not.toHaveText(question);
    return question;
  }

  async pass() {
    const question = await this.question();
    await this.button("Pass").click();
    await expect(this.heading).not.toHaveText(question);
  }

  async handIn() {
    await this.button("Hand in").click();
    await this.page.getByRole("dialog").getByRole("button", { name: "Hand in" }).click();
    await expect(this.field).toBeHidden();
  }
}
