import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { call, exchange } from "@/bench/client";
import { newDevice } from "@/bench/scene";
import type { BenchAuthor, Scene } from "@/bench/scene";
import type { Seen } from "@/lib/play/game";
import { listQuestions } from "@/lib/server/quiz/questions";
import { sheetsIn } from "@/lib/server/together/sheets";
import type { GameFace, HostView, PhoneView, StageView } from "@/lib/together/views";
import { ScratchGame, ScratchPhone } from "@/testing/together";

const QUIZ_ID = "general-knowledge-1";
const TEAM_SIZE = 5;
const ANSWERING_MS = 2000;
const PATIENCE_MS = 30_000;

/** A page's stream. It is only searched, since parsing 200 would slow the clock that times them. */
class Stream {
  private latest = "";
  private onMessage: (() => void) | undefined;
  readonly close: () => void;

  constructor(url: string, cookie: string) {
    const headers = { cookie, accept: "text/event-stream" };
    let unread = "";
    const request = get(url, { headers, agent: false }, (response) =>
      response.setEncoding("utf8").on("data", (chunk) => {
        const messages = (unread + chunk).split("\n\n");
        unread = messages.pop() ?? "";
        this.latest = messages.findLast((one) => one.includes('"view"')) ?? this.latest;
        this.onMessage?.();
      }),
    );
    this.close = () => void request.on("error", () => {}).destroy();
  }

  reaches(name: StageView["name"]): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`A page missed "${name}".`)), PATIENCE_MS);
      this.onMessage = () => {
        if (!this.latest.includes(`"stage":{"name":"${name}"`)) return;
        clearTimeout(timer);
        resolve();
      };
      this.onMessage();
    });
  }
}

interface Phone {
  url: string;
  cookie: string;
  entrantId: string;
  stream: Stream;
}

export interface QuestionReport {
  /** Each answer's round trip. */
  answerMs: number[];
  /** Answers that were refused or taken as late, and entrants whose sheet lacks theirs. */
  faults: number;
  /** From the host's press until the last phone has the reveal. */
  revealMs: number;
}

/** A game on a starter pack, with its players seated. All that follows goes through the server. */
export class Hall {
  private readonly roomId: string;
  private readonly phones: Phone[];
  private readonly watchers: Stream[];
  private readonly keys: Map<string, string>;

  constructor(
    private readonly scene: Scene,
    private readonly author: BenchAuthor,
    size: number,
    inTeams: boolean,
  ) {
    const { db, server } = scene;
    const questions = listQuestions(db, QUIZ_ID).map(({ text, answer }) => ({ text, answer }));
    this.keys = new Map(questions.map(({ text, answer }) => [text, answer]));
    const game = new ScratchGame(db, author.id, { inTeams }, { Pack: questions }, {}, Date.now());
    const { room } = game;
    this.roomId = room.id;
    const seated = Array.from({ length: size }, (_, seat) => {
      const { id: deviceId, cookie } = newDevice();
      const { playerId } = room.join(`Player ${seat}`, deviceId);
      const name = `Table ${Math.floor(seat / TEAM_SIZE)}`;
      const phone = new ScratchPhone(game, playerId, deviceId);
      const { entrant } = phone.send(inTeams ? { type: "nameTeam", name } : undefined).own;
      if (!entrant) throw new Error(`A player got no team: ${phone.refusal}`);
      return { url: `${this.url}/players/${playerId}`, cookie, entrantId: entrant.playerId };
    });
    this.phones = seated.map((one) => ({ ...one, stream: new Stream(one.url, one.cookie) }));
    this.watchers = [
      new Stream(this.url, author.cookie),
      new Stream(`${server.loopback}/api/screens/${room.current.projectorKey}`, ""),
    ];
  }

  private get url(): string {
    return `${this.scene.server.loopback}/api/together/${this.roomId}`;
  }

  private async tell(move?: object): Promise<GameFace> {
    const seen: Seen<HostView> = JSON.parse(await call(this.url, this.author.cookie, move));
    return seen.view.screen;
  }

  private async allReach(name: StageView["name"]): Promise<void> {
    await Promise.all(this.phones.map(({ stream }) => stream.reaches(name)));
  }

  private async goTo(name: StageView["name"]): Promise<GameFace> {
    let face = await this.tell();
    while (face.stage.name !== name) face = await this.tell({ type: "next", step: face.step });
    await this.allReach(name);
    return face;
  }

  /** Exact, inexact and wrong in turn, each at a random moment in the same two seconds. */
  private async answerAll(
    questionId: string,
    key: string,
  ): Promise<Omit<QuestionReport, "revealMs">> {
    const sent = await Promise.all(
      this.phones.map(async ({ url, cookie, entrantId }, seat) => {
        await sleep(Math.random() * ANSWERING_MS);
        const typed = [key, `I think it is ${key}`][seat % 3] ?? `guess ${seat}`;
        const move = { type: "answer", questionId, stamp: Date.now(), given: [typed] };
        const start = performance.now();
        const { status, text } = await exchange(url, cookie, move);
        const ms = performance.now() - start;
        const seen: Seen<PhoneView> | undefined = status === 200 ? JSON.parse(text) : undefined;
        return {
          entrantId,
          typed,
          ms,
          isTaken: !seen?.refusal && seen?.view.answer?.isLate === false,
        };
      }),
    );
    const sheets = sheetsIn(this.scene.db, this.roomId, Date.now());
    const stored = (id: string): string | undefined =>
      sheets.get(id)?.entries[questionId]?.response?.typed;
    const held = new Set(
      sent.filter((one) => one.typed === stored(one.entrantId)).map(({ entrantId }) => entrantId),
    );
    const faults = sent.filter(({ entrantId, isTaken }) => !isTaken || !held.has(entrantId)).length;
    return { answerMs: sent.map(({ ms }) => ms), faults };
  }

  async playQuestion(): Promise<QuestionReport> {
    const { stage } = await this.goTo("asking");
    if (stage.name !== "asking") throw new Error("No question is open.");
    const answers = await this.answerAll(
      stage.questionId,
      this.keys.get(stage.question.text) ?? "",
    );
    const { step } = await this.goTo("checking");
    const start = performance.now();
    const pressed = this.tell({ type: "next", step });
    await this.allReach("reveal");
    const revealMs = performance.now() - start;
    await pressed;
    return { ...answers, revealMs };
  }

  async end(): Promise<void> {
    await this.tell({ type: "end" });
    for (const stream of [...this.watchers, ...this.phones.map((one) => one.stream)])
      stream.close();
  }
}
