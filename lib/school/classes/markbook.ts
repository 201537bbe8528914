import { meanOf } from "@/lib/school/results/statistics";

/**
 * A score, or why there is none. `notYet` is for a room that is still open, and `none` for one
 * that was not this pupil's to take, or whose names have been erased.
 */
export type Mark = number | "absent" | "notBegun" | "notYet" | "removed" | "none";

export interface MarkbookRoom {
  id: string;
  name: string;
  /** The day that it opened, as YYYY-MM-DD in the teacher's time zone. */
  day: string;
  outOf: number;
  isOpen: boolean;
  isAnonymous: boolean;
  /** The mean score of all who began it, the erased included. */
  meanScore: number | undefined;
  /** Whether that mean includes somebody who has been erased, and so has no row. */
  countsErased: boolean;
  /** The answers that wait for the teacher. With any, the room's marks are provisional. */
  waiting: number;
  /** After a game in teams: the name of each pupil's team, whose marks they have. */
  teams?: Record<string, string | undefined>;
}

export interface MarkbookPupil {
  playerId: string;
  name: string;
  isGuest: boolean;
  /** One for each room. */
  marks: Mark[];
  /** For each room, how many of their answers wait for the teacher. */
  waiting: number[];
  /** From 0 to 1. */
  average: number | undefined;
}

export interface Markbook {
  /** The earliest first. */
  rooms: MarkbookRoom[];
  pupils: MarkbookPupil[];
}

/** Undefined where there is no score, or where every question has been dropped. */
export function shareOfMark(mark: Mark | undefined, outOf: number): number | undefined {
  return typeof mark === "number" && outOf > 0 ? mark / outOf : undefined;
}

/** The mean of the rooms' averages, so that it includes erased pupils as they do. */
export function classAverageOf(rooms: MarkbookRoom[]): number | undefined {
  return meanOf(rooms.flatMap(({ meanScore, outOf }) => shareOfMark(meanScore, outOf) ?? []));
}

/** Each room that was taken weighs the same. One that was missed is left out, not counted as 0. */
export function averageOf(marks: Mark[], rooms: { outOf: number }[]): number | undefined {
  return meanOf(rooms.flatMap(({ outOf }, at) => shareOfMark(marks[at], outOf) ?? []));
}
