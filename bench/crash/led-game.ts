import type Sqlite from "better-sqlite3";
import { newDevice } from "@/bench/scene";
import type { BenchAuthor } from "@/bench/scene";
import type { Seen } from "@/lib/play/game";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { TOGETHER } from "@/lib/together/plan";
import type { GameFace, HostMove, HostView, PhoneMove, PhoneView } from "@/lib/together/views";
import { ScratchGame } from "@/testing/together";
import type { Line } from "./line";
import { findingOf } from "./worker";
import type { Finding, Worker } from "./worker";

/** Asking, checking, the reveal and the scores. */
const STAGES_A_QUESTION = 4;

const PRESSES = `
  select count(*) from events where play_id = ? and event ->> '$.event.type' = 'moved'`;
const ANSWERS = `
  select event ->> '$.questionId' as questionId, event ->> '$.response.typed' as text
  from events join attempts on attempts.id = play_id
  where player_id = ? and event ->> '$.type' like 'saved%' order by events.number`;

function placeOf({ step, stage }: GameFace): string {
  return `step ${step}, ${stage.name} ${"questionId" in stage ? stage.questionId : ""}`;
}

/** Looks once at each question, which gives the phones time to answer, and otherwise presses on. */
class Host implements Worker {
  /** A press is no answer. */
  readonly acknowledged = 0;
  private hasLooked = false;

  constructor(
    private readonly roomId: string,
    private readonly cookie: string,
    public face: GameFace,
  ) {}

  private nextMove(): HostMove | undefined {
    const { step, stage, isPaused } = this.face;
    if (isPaused) return { type: "hold", step, isPaused: false };
    return stage.name === "asking" && !this.hasLooked ? undefined : { type: "next", step };
  }

  async sendNext(line: Line): Promise<void> {
    const [before, move] = [this.face, this.nextMove()];
    const path = `/api/together/${this.roomId}`;
    const { screen } = (await line.deliver<Seen<HostView>>(path, this.cookie, move)).view;
    const isPress = move?.type === "next";
    if (isPress ? screen.step !== before.step + 1 : placeOf(screen) !== placeOf(before))
      throw new Error(`After ${placeOf(before)}, the host came to ${placeOf(screen)}.`);
    [this.face, this.hasLooked] = [screen, !isPress];
  }

  audit(client: Sqlite.Database): Finding {
    const { step } = this.face;
    return findingOf(client.prepare(PRESSES).pluck().get(this.roomId), step, step + 1);
  }
}

interface Answer {
  questionId: string;
  text: string;
}

/** A player who keeps changing their answer while a question is open. */
class Phone implements Worker {
  private readonly saved: Answer[] = [];
  private unanswered: Answer | undefined;
  private stage: PhoneView["stage"];

  constructor(
    private readonly path: string,
    private readonly playerId: string,
    private readonly cookie: string,
    private readonly host: Host,
  ) {
    this.stage = host.face.stage;
  }

  get acknowledged(): number {
    return this.saved.length;
  }

  async sendNext(line: Line): Promise<void> {
    const [{ stage }, stamp, hostStep] = [this, this.acknowledged + 1, this.host.face.step];
    const answer =
      stage.name === "asking"
        ? { questionId: stage.questionId, text: `answer ${stamp}` }
        : undefined;
    const move: PhoneMove | undefined = answer && {
      type: "answer",
      questionId: answer.questionId,
      stamp,
      given: [answer.text],
    };
    this.unanswered = answer;
    const { view } = await line.deliver<Seen<PhoneView>>(this.path, this.cookie, move);
    if (answer) this.saved.push(answer);
    [this.stage, this.unanswered] = [view.stage, undefined];
    if (view.step < hostStep) throw new Error(`A phone went back to ${placeOf(view)}.`);
    this.checkShown(view);
  }

  /** What the server shows after replaying must be the last acknowledged answer. */
  private checkShown({ stage, answer }: PhoneView): void {
    if (stage.name !== "asking") return;
    const last = this.saved.findLast(({ questionId }) => questionId === stage.questionId);
    if (answer?.given[0] !== last?.text)
      throw new Error(`A phone shows ${answer?.given} for ${last?.text}.`);
  }

  audit(client: Sqlite.Database): Finding {
    const stored = client.prepare(ANSWERS).all(this.playerId);
    return findingOf(stored, this.saved, [...this.saved, this.unanswered]);
  }
}

/** The host, and then the phones, of a game that outlasts `presses` of the host's. */
export function ledGame(
  db: Database,
  author: BenchAuthor,
  phones: number,
  presses: number,
): Worker[] {
  const questions = Array.from({ length: ROOM.mostQuestions }, (_, at) => ({
    text: `Which answer is number ${at}?`,
    answer: `answer ${at}`,
  }));
  const roundCount = Math.ceil(presses / STAGES_A_QUESTION / questions.length) + 1;
  const rounds = Array.from({ length: roundCount }, (_, round) => [`Round ${round}`, questions]);
  const options = { seconds: TOGETHER.mostSeconds };
  const game = new ScratchGame(db, author.id, options, Object.fromEntries(rounds), {}, Date.now());
  const { room } = game;
  // One player never answers, so that only the host's presses move the game.
  room.join("Asleep");
  const host = new Host(room.id, author.cookie, game.goTo("asking").screen);
  const seated = Array.from({ length: phones }, (_, seat) => {
    const device = newDevice();
    const { playerId } = room.join(`Phone ${seat}`, device.id);
    return new Phone(`/api/together/${room.id}/players/${playerId}`, playerId, device.cookie, host);
  });
  return [host, ...seated];
}
