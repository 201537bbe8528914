import type { Locator, Page } from "@playwright/test";
import { expect } from "./test";

/** The teacher's live page for a room, in English. */
export class TeacherPage {
  constructor(readonly page: Page) {}

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get controls() {
    return this.page.getByRole("region", { name: "Controls" });
  }

  /** "Not started", "Starting", "Under way", "Paused", "Closing" or "Ended". */
  get phase() {
    return this.controls.getByRole("status");
  }

  get clock() {
    return this.controls.getByRole("timer");
  }

  get rows() {
    return this.page.getByRole("region", { name: "Pupils" }).getByRole("listitem");
  }

  get roomId() {
    return new URL(this.page.url()).pathname.split("/")[3] ?? "";
  }

  row(name: string) {
    return this.page.getByRole("listitem", { name, exact: true });
  }

  connection(name: string, state: "Connected" | "Offline") {
    return this.row(name).getByRole("img", { name: state });
  }

  code() {
    return this.page
      .getByRole("region", { name: "Joining" })
      .getByRole("definition")
      .first()
      .innerText();
  }

  async projectorPath() {
    const link = this.page.getByRole("link", { name: "Open the projector page" });
    return (await link.getAttribute("href")) ?? "";
  }

  /** Returns once the page follows the room, and so takes presses. */
  async visit(roomId: string) {
    const following = this.page.waitForRequest(`**/api/rooms/${roomId}`);
    await this.page.goto(`/quizmaster/rooms/${roomId}`);
    await following;
  }

  /** From the library to the form, with this way chosen. */
  async chooseWay(quizName: string, way: "Test" | "Race") {
    await this.page.goto("/quizmaster");
    await this.page.getByRole("link", { name: `Open a room: ${quizName}`, exact: true }).click();
    await expect(this.button("Open the room")).toBeEnabled();
    await this.page.getByRole("radio", { name: way, exact: true }).check();
  }

  async submitForm() {
    await this.button("Open the room").click();
    await expect(this.phase).toHaveText("Not started");
  }

  /** A race with the usual options. */
  async openRoom(quizName: string) {
    await this.chooseWay(quizName, "Race");
    await this.submitForm();
  }

  async openTest(
    quizName: string,
    { className, minutes }: { className?: string; minutes?: number } = {},
  ) {
    await this.chooseWay(quizName, "Test");
    if (className) await this.page.getByLabel("Class", { exact: true }).selectOption(className);
    if (minutes) await this.page.getByLabel("Time limit in minutes").fill(String(minutes));
    await this.submitForm();
  }

  /** Returns when the countdown is over. */
  async start() {
    await this.button("Start").click();
    await expect(this.phase).toHaveText("Under way", { timeout: 10_000 });
  }

  async pause() {
    await this.button("Pause").click();
    await expect(this.phase).toHaveText("Paused");
  }

  async carryOn() {
    await this.button("Carry on").click();
    await expect(this.phase).toHaveText("Under way");
  }

  async end() {
    await this.button("End").click();
    await this.button("End the room").click();
    await expect(this.phase).toHaveText("Ended");
  }

  async toResults() {
    await this.page.getByRole("link", { name: "Results and answers" }).click();
    await this.page.waitForURL("**/results");
  }

  openPupil(name: string) {
    return this.button(name, this.row(name)).click();
  }

  async rename(name: string, newName: string) {
    await this.openPupil(name);
    await this.dialog.getByLabel("Name", { exact: true }).fill(newName);
    await this.button("Rename").click();
  }

  async remove(name: string) {
    await this.openPupil(name);
    await this.button("Remove").click();
    await expect(this.row(name)).toBeHidden();
  }

  async personalCode(name: string) {
    await this.openPupil(name);
    await this.dialog.getByText("Personal code").click();
    const code = await this.dialog.getByRole("paragraph").first().innerText();
    await this.button("Done").click();
    return code;
  }

  async allow(name: string, allowance: "1.5 times the time" | "Forgiving marking") {
    await this.openPupil(name);
    const tick = this.dialog.getByLabel(allowance);
    if (!(await tick.isVisible())) await this.dialog.getByText("Allowances").click();
    const stored = this.page.waitForResponse((reply) => reply.request().method() === "POST");
    await tick.check();
    await stored;
    await this.button("Done").click();
  }

  async giveBack(name: string) {
    await this.button(/^Give back/, this.row(name)).click();
    await expect(this.page.getByText(`${name} has the lost time back.`)).toBeVisible();
  }

  async countLate(name: string) {
    await this.button("Count the late answer", this.row(name)).click();
    await expect(this.page.getByText(`The late answer from ${name} is counted.`)).toBeVisible();
  }
}
