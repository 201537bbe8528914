import { wordingOf } from "@/lib/play/marks/script";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { activityOf } from "@/lib/school/activity/activities";
import type { PupilAttemptMove } from "@/lib/school/activity/quiz/attempt";
import type { QuizView } from "@/lib/school/activity/quiz/view";
import type { PupilSittingMove } from "@/lib/school/activity/test/rules";
import type { SittingView } from "@/lib/school/activity/test/view";
import { usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan } from "@/lib/school/room/settings";
import type { PupilMove, PupilView, TeacherMove, TeacherView } from "@/lib/school/room/views";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { createQuiz } from "@/lib/server/quiz/quizzes";
import { enterRoom } from "@/lib/server/school/join/door";
import { joinRoom } from "@/lib/server/school/join/joining";
import { requestFrom } from "@/lib/server/school/join/seat-requests";
import { openRoom } from "@/lib/server/school/opening/room-opening";
import { visitRoom } from "@/lib/server/school/pupil/pupil-play";
import { seatOn } from "@/lib/server/school/room/room-seats";
import { seenByTeacher } from "@/lib/server/school/room/room-watching";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";

export const CAPITALS = [
  { text: "Which country is Amsterdam in?", answer: "The Netherlands" },
  { text: "What is the capital of Peru?", answer: "Lima" },
  { text: "What is the capital of Denmark?", answer: "Copenhagen" },
];

/** For tests: a stored room, and a clock that moves only when `now` is set. */
export class ScratchRoom {
  readonly id: string;

  constructor(
    readonly db: Database,
    authorId: string,
    { asTest, ...plan }: Partial<RoomPlan> & { asTest?: boolean } = {},
    questions: Partial<QuestionContent>[] = CAPITALS,
    public now = 0,
  ) {
    const contents = questions.map((question) => ({ ...BLANK_QUESTION, ...question }));
    const quiz = { ...newQuizSettings("Capitals", "en"), questions: contents };
    const task: RoomPlan["task"] = plan.task ?? {
      ...(asTest ? { kind: "test", isShuffled: false } : { kind: "quiz" }),
      quizIds: [createQuiz(db, authorId, quiz, now)],
      count: 100,
    };
    const opened = openRoom(
      db,
      authorId,
      { ...usualSettings("standard"), name: "", ...plan, task },
      now,
    );
    if (!opened.ok) throw new Error(opened.refusal.code);
    this.id = opened.value;
  }

  /** For a room that was opened some other way. */
  static withId(db: Database, id: string, now: number): ScratchRoom {
    return Object.assign(Object.create(ScratchRoom.prototype), { db, id, now });
  }

  get current(): CurrentRoom {
    const room = findRoom(this.db, this.id, this.now);
    if (!room) throw new Error("The room is gone.");
    return room;
  }

  get view(): TeacherView {
    return seenByTeacher(this.db, this.current, this.now).view;
  }

  /** Returns the refusal's code, if there is one. */
  teacher(move: TeacherMove): string | undefined {
    return moveAsTeacher(this.db, this.current, move, this.now)?.code;
  }

  /** The id of the question whose text holds `word`. */
  idOf(word: string): string | undefined {
    const { state } = this.current;
    return activityOf(state)
      .items(state, "en")
      .find(({ text }) => text.includes(word))?.id;
  }

  /** Gives `marks` to all who typed this for that question. Without them, it undoes that. */
  rule(word: string, typed: string, marks?: number): void {
    const covers = { questionId: this.idOf(word), wording: wordingOf(typed) };
    this.teacher({ type: "rule", covers, marks });
  }

  drop(word: string, isDropped = true): void {
    const counts = isDropped ? false : undefined;
    this.teacher({ type: "rule", covers: { questionId: this.idOf(word) }, counts });
  }

  /** Starts it, and lets the countdown pass. */
  start(): this {
    this.teacher({ type: "start" });
    this.now = this.current.state.opensAt ?? this.now;
    return this;
  }

  /** Gives a name at the door. Returns the refusal's code, if there is one. */
  knock(name: string, deviceId = `device of ${name}`, insists = false): string | undefined {
    const joined = joinRoom(this.db, this.current, { name, deviceId, insists }, this.now);
    return joined.ok ? undefined : joined.refusal.code;
  }

  /** Gives a personal code at the door. Returns the refusal's code, if there is one. */
  giveCode(personalCode: string, deviceId: string): string | undefined {
    const knock = { room: { id: this.id }, name: "", personalCode, deviceId, address: newId() };
    const entry = enterRoom(this.db, knock, this.now);
    return entry.ok ? undefined : entry.refusal.code;
  }

  /** The teacher's yes to a device, if it is waiting for one. */
  letIn(deviceId: string, isAfresh = false): ScratchPupil {
    const request = requestFrom(this.db, this.id, deviceId);
    if (request) this.teacher({ type: "letIn", requestId: request.id, isAfresh });
    const seat = seatOn(this.db, this.id, deviceId);
    if (!seat) throw new Error("The device has no seat.");
    return new ScratchPupil(this, seat.playerId, deviceId);
  }

  /** By name, and with the teacher's yes where that is needed. */
  join(name: string, deviceId = `device of ${name}`, insists = false): ScratchPupil {
    const refusal = this.knock(name, deviceId, insists);
    if (refusal) throw new Error(refusal);
    return this.letIn(deviceId);
  }
}

export class ScratchPupil {
  private stamp = 0;

  constructor(
    readonly room: ScratchRoom,
    readonly playerId: string,
    readonly deviceId: string,
  ) {}

  send(move?: PupilMove): PupilView {
    const { room, playerId, deviceId } = this;
    const seen = visitRoom(
      room.db,
      { roomId: room.id, playerId, deviceId, locale: "en" },
      move,
      room.now,
    );
    if (!seen) throw new Error("notFound");
    return seen.view;
  }

  get view(): PupilView {
    return this.send();
  }

  get round(): QuizView {
    const { attempt } = this.view;
    if (attempt?.kind !== "quiz") throw new Error("No round has begun.");
    return attempt.view;
  }

  begin(number = 1): this {
    this.send({ type: "begin", number });
    return this;
  }

  move(move: PupilAttemptMove): PupilView {
    return this.send({ type: "quiz", attemptId: this.view.attempt?.id ?? "", move });
  }

  get sitting(): SittingView {
    const { attempt } = this.view;
    if (attempt?.kind !== "test") throw new Error("No test has begun.");
    return attempt.view;
  }

  sit(move: PupilSittingMove): PupilView {
    return this.send({ type: "test", attemptId: this.view.attempt?.id ?? "", move });
  }

  /** Gives or changes the answer to the question at this place in a test. */
  save(question: number, ...given: string[]): this {
    this.sit({ type: "save", question, given, stamp: (this.stamp += 1) });
    return this;
  }

  /** Answers each question that holds a key of `replies` with its value, and passes the rest. */
  play(replies: Record<string, string>): this {
    const met = new Set<string>();
    for (let { round } = this; round.status === "running"; { round } = this) {
      const {
        step: question,
        question: { text },
      } = round;
      if (met.has(text)) break;
      met.add(text);
      const typed = Object.entries(replies).find(([key]) => text.includes(key))?.[1];
      this.move(typed ? { type: "answer", question, typed } : { type: "pass", question });
    }
    return this;
  }
}
