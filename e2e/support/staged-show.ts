import type { Page } from "@playwright/test";
import { eq } from "drizzle-orm";
import type { RoundMove } from "@/lib/play/round/moves";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { cookieName } from "@/lib/server/http/cookie-names";
import { showPlays } from "@/lib/server/play/games";
import { startShow } from "@/lib/server/show/shows";
import { quizzes } from "@/lib/server/tables/quiz";
import { SHOW } from "@/lib/show/setup/plan";
import { accepted, scratchDevice } from "@/testing/school-scene";
import { ShowPage } from "./show";
import type { ShowChoices } from "./show";

/** A show that is set up and played through the stores, up to the part that a test is about. */
export class StagedShow {
  private readonly id: string;
  private readonly device = scratchDevice();

  constructor(
    private readonly db: Database,
    { contenders, general }: Pick<ShowChoices, "contenders" | "general">,
  ) {
    const named = (name: string) => db.select().from(quizzes).where(eq(quizzes.name, name)).get()!;
    const { id: generalQuizId, ownerId } = named(general);
    const plan = {
      contenders: contenders.map(({ name, occupation = "", subject }) => ({
        name,
        occupation,
        quizId: named(subject).id,
      })),
      generalQuizId,
      seconds: SHOW.usualSeconds,
    };
    const starter = { deviceId: this.device.deviceId, authorId: ownerId ?? undefined };
    this.id = accepted(startShow(db, plan, starter, Date.now()));
  }

  private get view() {
    return showPlays.look(this.db, this.id, "player", Date.now()).view;
  }

  private inRound(move: RoundMove, now = Date.now()) {
    const round = this.view.turn.index;
    showPlays.move(this.db, this.id, "player", { type: "round", round, move }, now);
  }

  /** Past the end of a round, or the scoreboard. */
  moveOn(): this {
    showPlays.move(
      this.db,
      this.id,
      "player",
      { type: "moveOn", step: this.view.step },
      Date.now(),
    );
    return this;
  }

  /** Plays the round that is called to its end, and moves on. An empty reply is a pass. */
  playRound(reply: (question: string) => string): this {
    // All at once, or the server would take the round for one that it had lost track of.
    transaction(this.db, () => {
      this.inRound({ type: "start" });
      for (let { round } = this.view.turn; round.status === "running"; { round } = this.view.turn) {
        const [question, typed] = [round.step, reply(round.question.text)];
        this.inRound(typed ? { type: "answer", question, typed } : { type: "pass", question });
      }
    });
    return this.moveOn();
  }

  /** Starts the round that is called, and pauses it this long before the buzzer. */
  pauseWith(msLeft: number): this {
    const { db, id } = this;
    const [now, round] = [Date.now(), this.view.turn.index];
    const send = (move: RoundMove, at: number) =>
      showPlays.move(db, id, "player", { type: "round", round, move }, at);
    transaction(db, () => {
      send({ type: "start" }, now + msLeft - SHOW.usualSeconds * 1000);
      send({ type: "pause" }, now);
    });
    return this;
  }

  /** Makes this page the device that started the show, and opens the show there. */
  async openOn(page: Page): Promise<ShowPage> {
    const name = cookieName(this.db, "quizmaster.device", false);
    await page
      .context()
      .addCookies([{ name, value: this.device.cookie, domain: "quiz.test", path: "/" }]);
    await page.goto(`/show/${this.id}`);
    return new ShowPage(page);
  }
}
