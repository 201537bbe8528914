import type Sqlite from "better-sqlite3";
import { newDevice } from "@/bench/scene";
import type { Seen } from "@/lib/play/game";
import type { PupilSittingMove } from "@/lib/school/activity/test/rules";
import type { PupilView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import type { Line } from "./line";
import { findingOf, STARTED_AGO_MS } from "./worker";
import type { Finding, Worker } from "./worker";

/** A typed question, gaps, points and an open one, so that each is changed again and again. */
const PLACES = [0, 1, 6, 7];

const SAVED_IN_PLAY = `
  select event ->> '$.question' as question,
    coalesce(event ->> '$.response.given[0]', event ->> '$.response.typed') as text
  from events where play_id = ? and event ->> '$.type' = 'saved' order by number`;

interface Change {
  question: number;
  text: string;
}

/** A pupil who keeps changing their answers to a test. */
class Sitter implements Worker {
  private readonly saved: Change[] = [];
  private unanswered: Change | undefined;
  private attempt: PupilView["attempt"];

  constructor(
    private readonly path: string,
    private readonly cookie: string,
  ) {}

  get acknowledged(): number {
    return this.saved.length;
  }

  private async send(line: Line, move?: PupilSittingMove): Promise<void> {
    const message = move
      ? { type: "test", attemptId: this.attempt?.id, move }
      : { type: "begin", number: 1 };
    this.attempt = (
      await line.deliver<Seen<PupilView>>(this.path, this.cookie, message)
    ).view.attempt;
    this.checkShown();
  }

  /** What the server shows after replaying must be each question's last acknowledged change. */
  private checkShown(): void {
    if (this.attempt?.kind !== "test") throw new Error("An acknowledged beginning was lost.");
    const { view } = this.attempt;
    const changes = this.saved.concat(this.unanswered ?? []);
    for (const { place, given } of view.status === "running" ? view.questions : []) {
      const last = changes.findLast(({ question }) => question === place);
      if (given[0] !== last?.text) throw new Error(`A test shows ${given} for ${last?.text}.`);
    }
  }

  async sendNext(line: Line): Promise<void> {
    if (this.attempt?.kind !== "test") return this.send(line);
    if (this.attempt.view.status !== "running") return this.send(line, { type: "resume" });
    const stamp = this.acknowledged + 1;
    const change = { question: PLACES[stamp % PLACES.length] ?? 0, text: `answer ${stamp}` };
    this.unanswered = change;
    await this.send(line, { type: "save", question: change.question, stamp, given: [change.text] });
    this.saved.push(change);
    this.unanswered = undefined;
  }

  audit(client: Sqlite.Database): Finding {
    const stored = client.prepare(SAVED_IN_PLAY).all(this.attempt?.id ?? "");
    return findingOf(stored, this.saved, [...this.saved, this.unanswered]);
  }
}

export function sitters(db: Database, authorId: string, count: number): Worker[] {
  const plan = { asTest: true, seconds: 3600 };
  const room = new ScratchRoom(
    db,
    authorId,
    plan,
    SCIENCE_TEST,
    Date.now() - STARTED_AGO_MS,
  ).start();
  return Array.from({ length: count }, (_, seat) => {
    const device = newDevice();
    const { playerId } = room.join(`Sitter ${seat}`, device.id);
    return new Sitter(`/api/rooms/${room.id}/pupils/${playerId}`, device.cookie);
  });
}
