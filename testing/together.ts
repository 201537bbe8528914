import { wordingOf } from "@/lib/play/marks/script";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { RoomPlan } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { moveAsHost } from "@/lib/server/together/hosting";
import { visitGame } from "@/lib/server/together/phones";
import { seenByHost, seenOnScreen } from "@/lib/server/together/watching";
import { USUAL_OPTIONS } from "@/lib/together/plan";
import type { TogetherOptions } from "@/lib/together/plan";
import type { HostMove, HostView, PhoneMove, PhoneView, ScreenView } from "@/lib/together/views";
import { ScratchRoom } from "./room";

export const NIGHT_ROUNDS: Record<string, Partial<QuestionContent>[]> = {
  Places: [
    { text: "What is the capital of Peru?", answer: "Lima" },
    { text: "Which country is Amsterdam in?", answer: "The Netherlands" },
  ],
  Space: [
    { text: "Which planet is red?", answer: "Mars", wrong: ["Venus", "Saturn"] },
    { text: "How far is the Moon? Nearest wins.", answer: "384,400 km" },
    { text: "Tie-break: in which year was Neptune found?", answer: "1846" },
  ],
};

/** For tests: a stored game led from the front. Its clock moves only when `room.now` is set. */
export class ScratchGame {
  readonly room: ScratchRoom;

  constructor(
    db: Database,
    authorId: string,
    options: Partial<TogetherOptions> = {},
    rounds = NIGHT_ROUNDS,
    plan: Partial<RoomPlan> = {},
    now = 0,
  ) {
    const quizIds = Object.entries(rounds).map(([name, own]) => {
      const questions = own.map((question) => ({ ...BLANK_QUESTION, ...question }));
      return createQuiz(db, authorId, { ...newQuizSettings(name, "en"), questions }, now);
    });
    const task = {
      kind: "together" as const,
      quizIds,
      count: 100,
      options: { ...USUAL_OPTIONS, ...options },
    };
    this.room = new ScratchRoom(db, authorId, { ...plan, task }, [], now);
  }

  /** For a game that was opened some other way. */
  static of(room: ScratchRoom): ScratchGame {
    return Object.assign(Object.create(ScratchGame.prototype), { room });
  }

  hostView(isPublic = false): HostView {
    const { db, id, now } = this.room;
    const seen = seenByHost(db, id, isPublic, now, newOnce());
    if (!seen) throw new Error("The game is gone.");
    return seen.view;
  }

  get screen(): ScreenView {
    const { db, id, now } = this.room;
    const seen = seenOnScreen(db, id, now, newOnce());
    if (!seen) throw new Error("The game is gone.");
    return seen.view;
  }

  /** The question that is on screen. */
  get questionId(): string {
    const { stage } = this.screen;
    return "questionId" in stage ? stage.questionId : "";
  }

  /** Returns the refusal's code, if there is one. */
  host(move: HostMove): string | undefined {
    return moveAsHost(this.room.db, this.room.id, move, this.room.now)?.code;
  }

  press(type: "next" | "back" | "skip" = "next"): this {
    this.host({ type, step: this.screen.step });
    return this;
  }

  /** Presses on, at least once, until a stage of this name or the podium. */
  goTo(name: ScreenView["stage"]["name"]): this {
    do this.press();
    while (![name, "podium"].includes(this.screen.stage.name));
    return this;
  }

  markGroup(typed: string, marks: number | null, questionId = this.questionId): void {
    this.host({ type: "markGroup", questionId, wording: wordingOf(typed), marks });
  }

  join(name: string): ScratchPhone {
    const { playerId, deviceId } = this.room.join(name);
    return new ScratchPhone(this, playerId, deviceId);
  }
}

export class ScratchPhone {
  refusal: string | undefined;

  constructor(
    readonly game: ScratchGame,
    readonly playerId: string,
    readonly deviceId: string,
  ) {}

  send(move?: PhoneMove): PhoneView {
    const { db, id: roomId, now } = this.game.room;
    const seen = visitGame(
      db,
      { roomId, playerId: this.playerId, deviceId: this.deviceId },
      move,
      now,
    );
    if (!seen) throw new Error("The device has no seat.");
    this.refusal = seen.refusal?.code;
    return seen.view;
  }

  get view(): PhoneView {
    return this.send();
  }

  answer(...given: string[]): PhoneView {
    const stamp = (this.view.answer?.stamp ?? 0) + 1;
    return this.send({ type: "answer", questionId: this.game.questionId, stamp, given });
  }
}
