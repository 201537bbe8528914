import { tidyCode } from "@/lib/common/codes";
import { LIMITS } from "@/lib/quiz/limits";
import { tidyLine } from "@/lib/quiz/text";

export const SHEETS = ["test", "answers", "night", "slides"] as const;
export const PICKS = ["all", "range", "random"] as const;
export const KEYS = ["with", "without", "only"] as const;
export const VERSIONS = ["A", "B", "C", "D"] as const;

export const MOST_QUIZZES = 10;
const MOST_QUESTIONS = MOST_QUIZZES * LIMITS.questions;
export const MOST_TEAMS = 20;
export const MOST_IN_ROUND = 20;
export const MOST_SEED = 999_999;

/** All that decides a printout. It is kept in the address, so a link repeats the printout. */
export interface PaperOptions {
  /** The code of a stored paper to show. Empty to deal a new one from the quizzes. */
  paper: string;
  sheet: (typeof SHEETS)[number];
  /** The ids of more quizzes to print after the one that the page belongs to. */
  also: string[];
  pick: (typeof PICKS)[number];
  /** A range counts from 1, and runs on through all the quizzes. */
  from: number;
  to: number;
  /** How many to draw at random. */
  count: number;
  /** Choices for every question that has wrong answers, not only those that need them. */
  choices: boolean;
  versions: number;
  key: (typeof KEYS)[number];
  large: boolean;
  round: number;
  /** Slides come in a quiz night's rounds, and the answers after each. */
  inRounds: boolean;
  teams: number;
  /** Empty for the quizzes' own names. */
  title: string;
  seed: number;
}

export const USUAL_OPTIONS: PaperOptions = {
  paper: "",
  sheet: "test",
  also: [],
  pick: "all",
  from: 1,
  to: MOST_QUESTIONS,
  count: 10,
  choices: false,
  versions: 1,
  key: "with",
  large: false,
  round: 10,
  inRounds: false,
  teams: 4,
  title: "",
  seed: 1,
};

export type Query = Record<string, string | string[] | undefined>;
type Numeric = "from" | "to" | "count" | "versions" | "round" | "teams" | "seed";

/** Reads the options from an address, replacing any that are missing or invalid. */
export function optionsOf(query: Query): PaperOptions {
  const every = (name: string): string[] => [query[name] ?? []].flat();
  const text = (name: string): string => every(name)[0] ?? "";
  const number = (name: Numeric, most: number): number =>
    /^\d+$/.test(text(name))
      ? Math.max(1, Math.min(most, Number(text(name))))
      : USUAL_OPTIONS[name];
  const from = number("from", MOST_QUESTIONS);
  const to = number("to", MOST_QUESTIONS);
  const isRange = from !== USUAL_OPTIONS.from || to !== USUAL_OPTIONS.to;
  return {
    paper: tidyCode(text("paper")),
    sheet: SHEETS.find((sheet) => sheet === text("sheet")) ?? "test",
    also: [...new Set(every("also"))].slice(0, MOST_QUIZZES - 1),
    pick: PICKS.find((pick) => pick === text("pick")) ?? (isRange ? "range" : "all"),
    from,
    to,
    count: number("count", MOST_QUESTIONS),
    choices: text("choices") === "true",
    versions: number("versions", VERSIONS.length),
    // `sheet=questions` is short for a test without its key.
    key:
      KEYS.find((key) => key === text("key")) ??
      (text("sheet") === "questions" ? "without" : "with"),
    large: text("large") === "true",
    round: number("round", MOST_IN_ROUND),
    inRounds: text("inRounds") === "true",
    teams: number("teams", MOST_TEAMS),
    title: Array.from(tidyLine(text("title")))
      .slice(0, LIMITS.quizName)
      .join(""),
    seed: number("seed", MOST_SEED),
  };
}

/** The query that `optionsOf` reads back. Options with their usual values are left out. */
export function queryOf({ also, ...options }: PaperOptions): string {
  const { from, to } = options.pick === "range" ? options : USUAL_OPTIONS;
  const query = new URLSearchParams(also.map((id) => ["also", id]));
  for (const [name, value] of Object.entries({ ...options, from, to })) {
    if (value !== USUAL_OPTIONS[name as keyof PaperOptions]) query.set(name, String(value));
  }
  return query.toString();
}

export function hasRounds({ sheet, inRounds }: PaperOptions): boolean {
  return sheet === "night" || (sheet === "slides" && inRounds);
}

/** Where these quizzes are made into slides or a quiz-night pack, with a round for each. */
export function roundsOnPaperPath(
  sheet: "slides" | "night",
  [first, ...also]: string[],
  holdsReveals = false,
): string {
  const inRounds = sheet === "slides" && holdsReveals;
  const round = also.length > 0 ? MOST_IN_ROUND : USUAL_OPTIONS.round;
  const query = queryOf({ ...USUAL_OPTIONS, sheet, also, round, inRounds });
  return `/quizmaster/quiz/${first}/print?${query}`;
}

/** The range as it falls on quizzes that may have shrunk since the link was made. */
export function rangeWithin({ from, to }: PaperOptions, total: number): [number, number] {
  const first = Math.min(from, total);
  return [first, Math.max(first, Math.min(to, total))];
}
