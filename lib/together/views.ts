import type { Outcome } from "@/lib/play/marks/outcome";
import type { KeyedQuestion, PosedQuestion } from "@/lib/quiz/posed";
import type { DoorMove, WaitingLine } from "@/lib/school/join/waiting";
import type { StepMove } from "./leading";
import type { TogetherOptions } from "./plan";

/** An entrant as everybody may know them. Without a name, show "Team 3" or "Player 3". */
export interface ShownEntrant {
  playerId: string;
  number: number;
  isTeam: boolean;
  name?: string;
}

export interface ScoreLine extends ShownEntrant {
  points: number;
  gained: number;
  place: number;
  placeBefore: number;
}

export interface RoundFace {
  index: number;
  /** Counts from 1, among `count` rounds. */
  number: number;
  count: number;
  name: string;
  questionCount: number;
}

export interface QuestionFace {
  questionId: string;
  round: RoundFace;
  /** Its number in the round. One that was made up, and a tie-break, have none. */
  number?: number;
  question: PosedQuestion;
  isNearest: boolean;
  /** For a tie-break: who may answer. */
  tied?: ShownEntrant[];
}

/** Answers that were the same, at a reveal. Without a text, they are all the others of their kind. */
export interface SpreadLine {
  text?: string;
  count: number;
  kind: "right" | "partly" | "unmarked" | "wrong";
}

/** A stage as everybody may know it. It holds no answer before the reveal. */
export type StageView =
  | { name: "lobby" }
  | { name: "round"; round: RoundFace; jokers: ShownEntrant[] }
  | ({ name: "asking" | "checking" } & QuestionFace)
  | ({ name: "reveal"; key: KeyedQuestion; spread: SpreadLine[] } & QuestionFace)
  /** `top` is the first few, and never holds whoever is last. */
  | { name: "scores"; round: RoundFace; top: ScoreLine[]; isRoundOver: boolean; isFinal: boolean }
  | { name: "podium"; top: ScoreLine[]; wasTieBroken: boolean };

export interface GameFace {
  name: string;
  code: string;
  /** It is a household's quiz night, and has no teacher or class. */
  isFamily: boolean;
  options: TogetherOptions;
  /** Changes with the stage. Key a stage's animation and sound by it. */
  step: number;
  stage: StageView;
  /** How long the stage has stood, so that a page that comes late skips the held breath. */
  msInStage: number;
  isPaused: boolean;
  /** A question's clock, or in a game without a host any stage's. */
  clock?: { msLeft: number; totalMs: number };
}

export interface ScreenView extends GameFace {
  entrants: (ShownEntrant & { memberCount: number })[];
  /** Players who have joined and have no team yet. */
  teamlessCount: number;
  /** Of the entrants with a device who may answer this question. */
  answered: number;
  answering: number;
}

export interface PhoneView extends GameFace {
  own: {
    playerId: string;
    name: string;
    seatCode: string;
    /** The personal code is the one on the pupil's card. */
    usesCard: boolean;
    /** Undefined until the player has a team, in a game of teams. */
    entrant?: { playerId: string; name: string; isTeam: boolean; memberCount: number };
    /** Set while the player may choose or change their team. */
    teams?: ShownEntrant[];
    /** The index of the joker's round, once it is played. */
    joker?: number;
    mayPlayJoker: boolean;
    /** This device started a game without a host, so it can start, pause and re-mark it. */
    mayLead: boolean;
  };
  /** During a question. `question` replaces the stage's, since a child may get choices. */
  answer?: {
    question: PosedQuestion;
    given: string[];
    stamp: number;
    /** The server's time, from which a team's phones make stamps that can be compared. */
    now: number;
    limit: number;
    mayAnswer: boolean;
    isLate: boolean;
  };
  /** At a reveal. */
  result?: { outcome: Outcome; points: number };
  /** At a reveal, the scores and the podium. */
  standing?: { points: number; gained: number; place: number; isLast: boolean };
}

export type PhoneMove =
  /** The whole answer. Texts that are all empty take it back. */
  | { type: "answer"; questionId: string; stamp: number; given: string[] }
  /** With the player's own id, they play alone. */
  | { type: "joinTeam"; teamId: string }
  | { type: "nameTeam"; name: string }
  | { type: "playJoker"; round: number };

/** Answers with the same wording. */
export interface AnswerGroup {
  wording: string;
  typed: string;
  count: number;
  /** Left out where the host's screen is the big screen, until the host has ruled or revealed. */
  marks?: number;
  isClose: boolean;
  isRuled: boolean;
  /** The big screen may show it: it is the author's own words, or the host has cleared it. */
  isCleared: boolean;
  /** It is the author's own words or a plain number, so there is nothing to hide. */
  isHarmless: boolean;
  isHidden: boolean;
  /** Who gave it. Empty where the host's screen is the big screen. */
  names: string[];
}

/** One question's answers, for the host to mark. */
export interface Checking {
  questionId: string;
  question: PosedQuestion;
  /** Left out before the reveal where the host's screen is the big screen. */
  key?: KeyedQuestion;
  isRevealed: boolean;
  isNearest: boolean;
  canBeNearest: boolean;
  /** Close ones first, then the largest. */
  groups: AnswerGroup[];
  /** The entrants who gave no answer in time, with any marks that the host has given them. */
  blanks: { playerId: string; marks?: number; late?: string }[];
}

export interface HostEntrant extends ScoreLine {
  name: string;
  /** Undefined until the host has seen the name. */
  isShown: boolean | undefined;
  /** Empty for one that answers on paper or aloud. */
  members: HostPlayer[];
  hasAnswered: boolean;
  joker?: number;
}

export interface HostPlayer {
  playerId: string;
  name: string;
  seatCode: string;
  isOnline: boolean;
  isHelped: boolean;
}

export interface HostView {
  screen: ScreenView;
  projectorKey: string;
  isLocked: boolean;
  /** In the order of joining. */
  entrants: HostEntrant[];
  teamless: HostPlayer[];
  /** On the class's list, and not here. */
  absent: string[];
  waiting: WaitingLine[];
  rounds: (RoundFace & { takesJoker: boolean })[];
  /** The current question's answers. Without a host, there are none until the reveal. */
  checking?: Checking;
  /** The questions that can be marked again, in the order asked. */
  asked: { questionId: string; round: number; number?: number; text: string; closeCount: number }[];
  /** What the next press leads to. */
  next: StageView["name"] | "tieBreak" | undefined;
  mayGoBack: boolean;
  /** Only the podium is left, and the winners tie. */
  isTied: boolean;
}

export type HostMove =
  | StepMove
  | DoorMove
  /** A question made up on the spot. With no answer, the host marks each group. */
  | {
      type: "ask";
      step: number;
      text: string;
      answer: string;
      isNearest: boolean;
      isTieBreak: boolean;
    }
  /** Null leaves it to the judge again. */
  | { type: "markGroup"; questionId: string; wording: string; marks: number | null }
  /** For an answer on paper or aloud, or one that came late. */
  | { type: "markEntrant"; questionId: string; playerId: string; marks: number | null }
  | { type: "setNearest"; questionId: string; isNearest: boolean }
  /** All the wordings that the big screen may show. */
  | { type: "clear"; questionId: string; wordings: string[] }
  /** The host's own word on some wordings. One that is hidden stays so, whatever `clear` lists. */
  | { type: "showWordings"; questionId: string; wordings: string[]; areShown: boolean }
  | { type: "showNames"; playerIds: string[]; areShown: boolean }
  /** A team that players can join, or with `isOnPaper` a player without a device. */
  | { type: "addEntrant"; name: string; isOnPaper: boolean }
  /** Makes these teams, and deals the class and whoever has joined among all teams. */
  | { type: "dealTeams"; names: string[] }
  | { type: "setTeam"; playerId: string; teamId: string }
  | { type: "setJoker"; playerId: string; round: number | null }
  | { type: "setHelp"; playerId: string; isHelped: boolean }
  | { type: "rename"; playerId: string; name: string }
  | { type: "remove"; playerId: string; isRemoved: boolean }
  | { type: "lock"; isLocked: boolean }
  | { type: "end" };
