import type { Picture } from "@/lib/quiz/picture";
import type { RoundView } from "@/lib/play/round/view";
import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import type { Allowances, PupilAttemptMove } from "@/lib/school/pupil/attempt";
import type { Cell } from "@/lib/school/results/marks";
import type { Phase, RoomMove } from "./room";
import type { RoomSettings } from "./settings";
import type { DoorMove, WaitingLine } from "@/lib/school/join/waiting";

/** What anybody in the room may know. */
export interface RoomFace {
  name: string;
  code: string;
  phase: Phase;
  /** Until the countdown ends or homework opens. */
  msToOpen: number | undefined;
  /** With the closing time as it now stands, and time that was added for everyone. */
  settings: RoomSettings;
  task: "quiz" | "mission";
  questionCount: number;
  isLocked: boolean;
}

export interface OwnAnswer {
  text: string;
  picture: Picture | undefined;
  language: string;
  /** Empty, like the note, while it could still earn marks. */
  answer: string;
  note: string;
  isDropped: boolean;
  cell: Cell;
}

export interface OwnMarks {
  score: number;
  outOf: number;
  /** Only where the scoreboard shows it too. */
  rank: number | undefined;
  /** Until the room closes, only the questions that this pupil has answered. */
  answers: OwnAnswer[];
}

export type OwnAttempt = { id: string; number: number; isFinished: boolean } &
  /** `score` is absent, and the round's is 0, while verdicts are withheld. */
  (
    | {
        kind: "quiz";
        round: RoundView;
        answered: number;
        hasLate: boolean;
        /** Lost to a dropped connection, and not yet given back. */
        offlineMs: number;
        score: number | undefined;
      }
    | { kind: "mission"; mission: MissionView }
  );

export interface PupilView {
  room: RoomFace;
  name: string;
  /** Resumes this seat on any device. */
  seatCode: string;
  /** This pupil's own time, with any allowance. */
  seconds: number | null;
  /** The latest. */
  attempt: OwnAttempt | undefined;
  mayBegin: boolean;
  /** Of the best attempt, while none is under way and the room allows it. */
  marks: OwnMarks | undefined;
}

/** `number` counts attempts from 1, so that a `begin` which arrives twice begins one. */
export type PupilMove =
  | { type: "begin"; number: number }
  | { type: "quiz"; attemptId: string; move: PupilAttemptMove }
  | { type: "mission"; attemptId: string; move: MissionMove };

export interface BoardLine {
  playerId: string;
  name: string;
  score: number;
  rank: number;
}

/** The projector's. It holds no question and no answer. */
export interface ScreenView {
  room: RoomFace;
  /** In the order that they joined. */
  names: string[];
  /** How many wait for the teacher to let them in. */
  waitingCount: number;
  /** On the clock that the class began with. Null without a limit. */
  msLeft: number | null;
  isTicking: boolean;
  playing: number;
  finished: number;
  /** All answers so far, of the whole class. */
  answered: number;
  /** Best first, cut to what the room shows. */
  board: BoardLine[];
}

export interface PupilLine extends Allowances {
  playerId: string;
  name: string;
  seatCode: string;
  /** Not on the class's list. */
  isGuest: boolean;
  status: "waiting" | "playing" | "paused" | "finished";
  isOnline: boolean;
  attempts: number;
  /** In the latest attempt. */
  answered: number;
  msLeft: number | null;
  /** Of the best attempt. */
  score: number;
  /** What one press would give back. */
  offlineMs: number;
  /** The attempt that holds a late answer which is not yet counted. */
  lateAttemptId: string | undefined;
}

export interface RemovedLine {
  playerId: string;
  name: string;
  /** Another seat has its name by now, so its answers can only be added to that one's. */
  hasSuccessor: boolean;
}

/** The teacher's. It holds no answer either, since it may be projected. */
export interface TeacherView extends ScreenView {
  outOf: number;
  pupils: PupilLine[];
  /** On the class's list, and not yet here. */
  absent: string[];
  waiting: WaitingLine[];
  removed: RemovedLine[];
}

export type TeacherMove =
  | RoomMove
  | DoorMove
  | { type: "rename"; playerId: string; name: string }
  | { type: "remove"; playerId: string; isRemoved: boolean }
  | { type: "bringWorkBack"; playerId: string }
  | ({ type: "allow"; playerId: string } & Allowances)
  | { type: "giveBack"; playerId: string };

export type NameRefusal = "noName" | "nameTooLong" | "nameTaken";
