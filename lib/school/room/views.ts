import type { Adjustment, Reach } from "@/lib/play/marks/ruling";
import type { EndReason } from "@/lib/play/round/round";
import type { Revealed } from "@/lib/play/round/view";
import type { ActivityMoves, ActivityViews } from "@/lib/school/activity/activities";
import type { ActivityFacts, PupilAllowances } from "@/lib/school/activity/activity";
import type { DoorMove, WaitingLine } from "@/lib/school/join/waiting";
import type { Phase, RoomMove } from "./room";
import type { RoomSettings } from "./settings";

/** What anybody in the room may know. */
export interface RoomFace {
  name: string;
  code: string;
  phase: Phase;
  /** Until the countdown ends or homework opens. */
  msToOpen: number | undefined;
  /** With the closing time as it now stands, and time that was added for everyone. */
  settings: RoomSettings;
  activity: ActivityFacts;
  questionCount: number;
  outOf: number;
  /** The teacher has handed a test back. */
  isReleased: boolean;
  isLocked: boolean;
}

interface OwnAnswer extends Revealed {
  /** The number that it had on a printed paper. */
  label?: string;
  isDropped: boolean;
}

export interface OwnMarks {
  /** Without the answers that wait. */
  score: number;
  outOf: number;
  /** Only where the scoreboard shows it too. */
  rank: number | undefined;
  /** Until the room closes, only the questions that this pupil has answered. */
  answers: OwnAnswer[];
}

type Kind = ActivityFacts["kind"];

export type OwnAttempt<Of extends Kind = Kind> = {
  id: string;
  number: number;
  /** Undefined while it is under way. */
  endReason: EndReason | undefined;
  answered: number;
  hasLate: boolean;
  /** Time lost to a dropped connection, and not yet given back. */
  offlineMs: number;
  /** Without the answers that wait for the teacher. Undefined while marks are withheld. */
  score: number | undefined;
} & { [One in Of]: { kind: One; view: ActivityViews[One] } }[Of];

export interface PupilView {
  room: RoomFace;
  name: string;
  /** Resumes this seat on any device. */
  seatCode: string;
  /** They came in by their card, whose code does the same. It lasts, so no view holds it. */
  usesCard: boolean;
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
  | { [One in Kind]: { type: One; attemptId: string; move: ActivityMoves[One] } }[Kind];

export interface BoardLine {
  playerId: string;
  name: string;
  score: number;
  rank: number;
}

/** The projector's view. It holds no question and no answer. */
export interface ProjectorView {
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
  /** How many answers wait for the teacher to mark them. A projector is told only with a board. */
  toMark: number;
}

export interface PupilLine extends PupilAllowances {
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
  /** Time lost while offline, which the teacher can give back. */
  offlineMs: number;
  /** Names each late answer that is not yet counted. */
  late: Reach[];
  /** They have handed in a test that is still open, so the teacher can let them carry on. */
  mayCarryOn: boolean;
  /** They have only marks that the teacher entered from paper. */
  isOnPaper: boolean;
}

export interface RemovedLine {
  playerId: string;
  name: string;
  /** Another seat now has this name, so these answers can only be added to that seat. */
  hasSuccessor: boolean;
}

/** The teacher's view. It holds no answers, since it may be projected. */
export interface TeacherView extends ProjectorView {
  pupils: PupilLine[];
  /** On the class's list, and not yet here. */
  absent: string[];
  waiting: WaitingLine[];
  removed: RemovedLine[];
}

export type TeacherMove =
  | RoomMove
  | DoorMove
  | ({ type: "adjust" } & Adjustment)
  | { type: "rename"; playerId: string; name: string }
  | { type: "remove"; playerId: string; isRemoved: boolean }
  /** For pupils who were dealt to a team and used no device. */
  | { type: "notePresent"; playerIds: string[]; wereThere: boolean }
  | { type: "bringWorkBack"; playerId: string }
  | ({ type: "allow"; playerId: string } & PupilAllowances)
  | { type: "giveBack" | "reopen"; playerId: string }
  /** Unlike a ruling, it leaves any marks and comments on these answers as they are. */
  | { type: "countLate"; late: Reach[]; isCounted: boolean };

export type NameRefusal = "noName" | "nameTooLong" | "nameTaken";
