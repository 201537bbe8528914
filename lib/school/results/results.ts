import type { MarkedResponse, Outcome } from "@/lib/play/marks/outcome";
import type { Reach, Ruling } from "@/lib/play/marks/ruling";
import type { ActivityFacts, TaskItem } from "@/lib/school/activity/activity";
import type { PaperVersion } from "@/lib/school/activity/task";
import type { Source } from "./amendment";
import type { Breakdown } from "./mistakes";
import type { QuestionCounts } from "./statistics";
import type { TeamResult } from "./teams";
import type { TypedGroup } from "./typed-groups";

export interface QuestionResult extends TaskItem, QuestionCounts {
  isDropped: boolean;
  /** In the task, counted from 0. */
  place: number;
  /** Counts from 1, or as a printed paper does, and stays when an earlier question is dropped. */
  number: number;
  groups: TypedGroup[];
  breakdown: Breakdown;
  /** Each different outcome is listed once, since a class gives the same few answers. */
  outcomes: Outcome[];
  /** A sum has none. */
  source: Source | undefined;
  isNearest?: boolean;
}

export interface PupilResult {
  playerId: string;
  /** A neutral label once erased. */
  name: string;
  isErased: boolean;
  attempts: number;
  /** Their answers, in any attempt, that wait for a person. With any, their mark is provisional. */
  waiting: number;
  /** Both are undefined for a pupil who joined and never began. */
  best: { attemptId: string; score: number; places: number[] } | undefined;
  rank: number | undefined;
  /** By settled marks, as pupils are shown it. */
  sureRank: number | undefined;
  /** The letter on their printed paper. */
  paperVersion: string | undefined;
  /** The team whose marks these are. One that has no members is its own row, and its own team. */
  team?: { playerId: string; name: string };
}

export interface LateAnswer {
  attemptId: string;
  playerId: string;
  questionId: string;
  response: MarkedResponse;
  /** The answer that came in time, and that stands until this change to it is counted. */
  inTime?: MarkedResponse;
  /** What a ruling must name to count it, or to undo that. */
  covers: Reach;
}

/** Where a team or a lone player ended in a game, by its points rather than by plain marks. */
export interface GamePlace {
  playerId: string;
  name: string;
  place: number;
  points: number;
  wonTieBreak: boolean;
}

/** All that the teacher's pages, printouts and spreadsheets say of a room. */
export interface RoomResults {
  roomId: string;
  /** The room's, which every ruling raises. */
  version: number;
  name: string;
  className: string | null;
  heldAt: number;
  activity: ActivityFacts;
  isClosed: boolean;
  isReleased: boolean;
  outOf: number;
  /** Pupils know their rank only as far as the scoreboard shows it. */
  ranksShown: number;
  questions: QuestionResult[];
  /** Of the stored paper whose marks these are. */
  paperVersions: PaperVersion[];
  pupils: PupilResult[];
  teams: TeamResult[];
  /** Best first. Only a game that was played together has any. */
  gamePlaces: GamePlace[];
  /** Jokers or speed earned points in the game, which are no part of these marks. */
  hasExtraPoints: boolean;
  /** On the class's list, and never joined. */
  absent: string[];
  /** They have no marks here, but their names can be erased. */
  removed: { playerId: string; name: string }[];
  /** From every attempt, since counting one can change which is best. */
  late: LateAnswer[];
  /** Without those on a removed pupil's answers. */
  rulings: Ruling[];
}

/** A pupil's `places` say, for each question, which of its outcomes is theirs. */
export function outcomeAt({ best }: PupilResult, { place, outcomes }: QuestionResult): Outcome {
  return outcomes[best?.places[place] ?? -1] ?? { kind: "unanswered" };
}

/** One row for each set of answers: a team's members stand as one, under the team's name. */
export function answerersIn(pupils: PupilResult[]): PupilResult[] {
  const rows = pupils.map((pupil): [string, PupilResult] => [
    pupil.team?.playerId ?? pupil.playerId,
    pupil.team ? { ...pupil, name: pupil.team.name } : pupil,
  ]);
  return [...new Map(rows).values()];
}

/** The name of a pupil's team. Undefined for one who played alone, and for a team's own row. */
export function teamOf({ playerId, team }: PupilResult): string | undefined {
  return team?.playerId === playerId ? undefined : team?.name;
}

export function isTeam({ playerId, team }: PupilResult): boolean {
  return team?.playerId === playerId;
}

export function waitingIn(pupils: PupilResult[]): number {
  return answerersIn(pupils).reduce((sum, { waiting }) => sum + waiting, 0);
}

/** Whether some question is worth several marks, so that right and wrong do not tell it all. */
export function hasPartMarks(questions: QuestionResult[]): boolean {
  return questions.some(({ marks }) => marks > 1);
}

export function scoresOf(pupils: PupilResult[]): number[] {
  return answerersIn(pupils).flatMap(({ best }) => best?.score ?? []);
}

/** Those of the class who never came. A removed pupil also has no marks, but did join. */
export function neverJoined({ absent, removed }: RoomResults): string[] {
  return absent.filter((name) => !removed.some((pupil) => pupil.name === name));
}
