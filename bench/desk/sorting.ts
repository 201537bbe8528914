import { call } from "@/bench/client";
import { Sender } from "@/bench/holds/sender";
import { WaitingPlayer } from "@/bench/holds/waiting-player";
import { comparison, median, millisecondsFor } from "@/bench/report";
import type { Figure } from "@/bench/report";
import { benchAuthor, dealPackShow, newDevice } from "@/bench/scene";
import { Server } from "@/e2e/support/server";
import type { Sorting } from "@/lib/judge/learning/sorting";
import type { Seen } from "@/lib/play/game";
import { rulingsFrom } from "@/lib/play/marks/ruling";
import type { Adjustment } from "@/lib/play/marks/ruling";
import { sortingOrderFor } from "@/lib/school/results/desk/batches";
import { pilesOf } from "@/lib/school/results/desk/piles";
import type { Pile } from "@/lib/school/results/desk/piles";
import { marking } from "@/lib/school/results/desk/presses";
import type { RoomResults } from "@/lib/school/results/results";
import { openDatabase } from "@/lib/server/database";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { writtenTest } from "./written-test";

const [FEW, MANY, QUESTIONS] = [20, 200, 10];
const MOST_TIMES = 10;

/** A teacher with one room's results open, who makes the page's own requests. */
class Desk {
  private piles: Pile[] = [];

  constructor(
    private readonly server: Server,
    private readonly cookie: string,
    private readonly roomId: string,
    private readonly pupils: number,
  ) {}

  private get url(): string {
    return `${this.server.loopback}/api/rooms/${this.roomId}`;
  }

  async loadResults(): Promise<void> {
    await call(`${this.server.loopback}/quizmaster/rooms/${this.roomId}/results`, this.cookie);
  }

  async followResults(): Promise<void> {
    const { view }: Seen<RoomResults> = JSON.parse(await call(`${this.url}/results`, this.cookie));
    this.piles = view.questions.flatMap((question) => pilesOf(question, rulingsFrom([])));
    await new Sender(this.server.loopback, this.cookie).follow(`/api/rooms/${this.roomId}/results`);
  }

  /** Fails unless every answer without a ruling comes back in a group. */
  async open(question: number, ruled = 0): Promise<void> {
    const { order } = sortingOrderFor(this.pileOf(question), "waiting", []);
    const { groups }: Sorting = JSON.parse(await call(`${this.url}/sorting`, this.cookie, order));
    const sorted = groups.flatMap(({ members }) => members).length;
    if (sorted !== this.pupils - ruled) throw new Error(`The desk sorted ${sorted} answers.`);
  }

  /** Marks the first answers, and has the rest sorted again. */
  async rule(question: number, count: number): Promise<void> {
    const answers = this.pileOf(question).answers.slice(0, count);
    const adjustments = answers.flatMap((answer) => {
      answer.ruled = { marks: Number(/heat|heet|energy/.test(answer.typed)) };
      return marking([answer], answer.ruled).made;
    });
    await Promise.all([this.store(adjustments), this.open(question, count)]);
  }

  private async store(adjustments: Adjustment[]): Promise<void> {
    const reply = await call(this.url, this.cookie, { type: "adjustAll", adjustments });
    if (JSON.parse(reply).refusal) throw new Error("The marks were refused.");
    await call(`${this.url}/results`, this.cookie);
  }

  private pileOf(question: number): Pile {
    const pile = this.piles[question];
    if (!pile) throw new Error(`Question ${question} has no answers.`);
    return pile;
  }
}

async function measure(server: Server): Promise<Figure[]> {
  // Stored before the start, since the server would also write to rooms that are running.
  const db = openDatabase(server.dataFolder, process.cwd());
  db.$client.pragma("synchronous = OFF");
  loadPacks(db, readPacks("packs"), Date.now());
  const [author, device] = [await benchAuthor(db), newDevice()];
  const deskFor = (pupils: number): Desk =>
    new Desk(server, author.cookie, writtenTest(db, author.id, pupils, QUESTIONS), pupils);
  const [first, few, many] = [deskFor(FEW + 1), deskFor(FEW), deskFor(MANY)];
  const path = `/api/plays/${dealPackShow(db, device)}`;
  db.$client.close();
  const origin = (await server.start()).loopback;
  const player = new WaitingPlayer(origin, { path, cookie: device.cookie });

  /** The two desks take turns, once for each question. */
  async function compare(
    name: string,
    work: (desk: Desk, question: number) => Promise<void>,
    most?: number,
  ): Promise<Figure[]> {
    const [short, long]: [number[], number[]] = [[], []];
    const wait = await player.longestWait(async () => {
      for (let question = 0; question < QUESTIONS; question++) {
        short.push(await millisecondsFor(() => work(few, question)));
        long.push(await millisecondsFor(() => work(many, question)));
      }
    });
    return [
      comparison(name, median(long), { name: `${FEW} answers`, amount: median(short) }, most),
      player.figure("A player's longest wait meanwhile", wait),
    ];
  }

  try {
    // The part `holds` measures the loading of a route's code, so a third room pays for that here.
    await first.loadResults();
    await first.followResults();
    await player.settle();
    let start = 0;
    const wait = await player.longestWait(async () => {
      start = await millisecondsFor(() => first.open(0));
    });
    await first.rule(0, 1);
    const page = await compare(`The results page of ${MANY} pupils`, (desk) => desk.loadResults());
    await few.followResults();
    await many.followResults();
    return [
      player.figure(`A player's wait during the first opening, of ${start.toFixed(0)} ms`, wait),
      ...page,
      ...(await compare(`Opening ${MANY} answers`, (desk, at) => desk.open(at), MOST_TIMES)),
      ...(await compare("Giving one marks, and sorting again", (desk, at) => desk.rule(at, 1))),
      ...(await compare("The same with ten marked", (desk, at) => desk.rule(at, 10))),
    ];
  } finally {
    await player.leave();
  }
}

export function sortingFigures(): Promise<Figure[]> {
  const server = new Server();
  return measure(server).finally(() => server.remove());
}
