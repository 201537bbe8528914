import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Seen } from "@/lib/play/game";
import { usualSettings } from "@/lib/school/room/settings";
import type { PupilMove, PupilView, TeacherMove } from "@/lib/school/room/views";
import { listQuestions } from "@/lib/server/quiz/questions";
import { joinRoom } from "@/lib/server/school/join/joining";
import { openRoom } from "@/lib/server/school/opening/room-opening";
import { markedIn } from "@/lib/server/school/pupil/attempts";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { call } from "./client";
import { newDevice } from "./scene";
import type { BenchAuthor, Scene } from "./scene";

const QUIZ_ID = "general-knowledge-1";

/** A pupil's page, as far as the server can tell. */
export class BenchPupil {
  /** What the server has acknowledged, in order. */
  readonly acknowledged: string[] = [];
  private view: PupilView | undefined;

  constructor(
    readonly playerId: string,
    readonly url: string,
    readonly cookie: string,
    private readonly answers: Map<string, string>,
  ) {}

  async send(move?: PupilMove): Promise<void> {
    const seen: Seen<PupilView> = JSON.parse(await call(this.url, this.cookie, move));
    this.view = seen.view;
  }

  /** Exact, inexact and wrong in turn, since the judge does different work for each. */
  nextAnswer(): Extract<PupilMove, { type: "quiz" }> {
    const attempt = this.view?.attempt;
    if (attempt?.kind !== "quiz") throw new Error("The pupil has not begun.");
    const { view: round, id: attemptId } = attempt;
    if (round.status === "paused") return { type: "quiz", attemptId, move: { type: "resume" } };
    if (round.status !== "running") throw new Error("The pupil has no question.");
    const answer = this.answers.get(round.question.text);
    const typed = [answer, `I think it is ${answer}`][round.step % 3] ?? `guess ${round.step}`;
    return { type: "quiz", attemptId, move: { type: "answer", question: round.step, typed } };
  }

  async answer(next = this.nextAnswer()): Promise<void> {
    await this.send(next);
    if (next.move.type === "answer") this.acknowledged.push(...[next.move.typed].flat());
  }
}

/** A room on a starter pack, with its pupils seated. All that follows goes through the server. */
export class Classroom {
  readonly pupils: BenchPupil[];
  updatesHeard = 0;
  private readonly room: CurrentRoom;
  private readonly streams: { destroy(): void }[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly author: BenchAuthor,
    size: number,
  ) {
    const { db, server } = scene;
    const task = { kind: "quiz" as const, quizIds: [QUIZ_ID], count: 100 };
    const settings = {
      ...usualSettings("standard"),
      seconds: 3600,
      scoreboard: "everyone" as const,
    };
    const opened = openRoom(db, author.id, { ...settings, name: "", task }, Date.now());
    const room = opened.ok && findRoom(db, opened.value, Date.now());
    if (!room) throw new Error("The room did not open.");
    this.room = room;
    const answers = new Map(listQuestions(db, QUIZ_ID).map(({ text, answer }) => [text, answer]));
    this.pupils = Array.from({ length: size }, (_, seat) => {
      const device = newDevice();
      const joined = joinRoom(db, room, { name: `Pupil ${seat}`, deviceId: device.id }, Date.now());
      if (!joined.ok || !joined.value) throw new Error("A pupil got no seat.");
      const url = `${server.loopback}/api/rooms/${room.id}/pupils/${joined.value}`;
      return new BenchPupil(joined.value, url, device.cookie, answers);
    });
  }

  private get teacher(): { url: string; cookie: string } {
    return {
      url: `${this.scene.server.loopback}/api/rooms/${this.room.id}`,
      cookie: this.author.cookie,
    };
  }

  private async tell(move: TeacherMove): Promise<{ view: PupilView }> {
    const { url, cookie } = this.teacher;
    return JSON.parse(await call(url, cookie, move));
  }

  /** Opens a stream for the teacher, the projector and every pupil. */
  async watch(): Promise<void> {
    const screen = {
      url: `${this.scene.server.loopback}/api/screens/${this.room.projectorKey}`,
      cookie: "",
    };
    for (const { url, cookie } of [this.teacher, screen, ...this.pupils]) {
      await new Promise((resolve, reject) => {
        const headers = { cookie, accept: "text/event-stream" };
        const stream = get(url, { headers, agent: false }, (response) => {
          if (response.statusCode !== 200) reject(new Error(`${url}: ${response.statusCode}`));
          response.on("data", (chunk) =>
            resolve((this.updatesHeard += Number(chunk.includes('"view"')))),
          );
        });
        this.streams.push(stream.on("error", reject));
      });
    }
  }

  async start(): Promise<void> {
    const { view } = await this.tell({ type: "start" });
    await sleep((view.room.msToOpen ?? 0) + 50);
    await Promise.all(this.pupils.map((pupil) => pupil.send({ type: "begin", number: 1 })));
  }

  async end(): Promise<void> {
    await this.tell({ type: "end" });
    for (const stream of this.streams) stream.destroy();
  }

  /** How many pupils' stored answers differ from those that the server acknowledged. */
  countMismatches(): number {
    const attempts = markedIn(this.scene.db, this.room, Date.now());
    return this.pupils.filter(({ playerId, acknowledged }) => {
      const stored = attempts
        .filter((attempt) => attempt.playerId === playerId)
        .flatMap(({ script }) =>
          script.steps.flatMap((step) => ("typed" in step ? step.typed : [])),
        );
      return JSON.stringify(stored) !== JSON.stringify(acknowledged);
    }).length;
  }
}
