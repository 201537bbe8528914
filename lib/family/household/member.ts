import type { Locale } from "@/lib/i18n/locales";

export const PORTRAITS = [
  "fox",
  "owl",
  "cat",
  "bear",
  "frog",
  "rabbit",
  "panda",
  "lion",
  "penguin",
  "dog",
  "whale",
  "robot",
] as const;
export type Portrait = (typeof PORTRAITS)[number];

/** The kinds of help that one contender can be given, so that all ages can play together. */
export const HELPS = ["moreTime", "forgiving", "choices", "readAloud", "easier"] as const;
export type Help = (typeof HELPS)[number];

export const MORE_TIME = 1.5;

export interface Preferences {
  /** Absent until somebody chooses. Until then the player's age decides. */
  helps?: Help[];
  /** The language of their general knowledge questions. Absent means the page's language. */
  language?: Locale;
  occupation?: string;
  /** Their latest special subject. */
  quizId?: string;
}

/** A player whom a household remembers. */
export interface Member {
  playerId: string;
  name: string;
  portrait: Portrait;
  age: number | null;
  preferences: Preferences;
}

export function usualHelps({ age, preferences }: Pick<Member, "age" | "preferences">): Help[] {
  if (preferences.helps) return preferences.helps;
  if (age === null || age > 12) return [];
  if (age > 9) return ["forgiving"];
  return age > 7
    ? ["moreTime", "forgiving", "easier"]
    : ["moreTime", "choices", "readAloud", "easier"];
}

/** The first of the least used portraits. */
export function freePortrait(taken: Portrait[]): Portrait {
  const uses = (portrait: Portrait): number => taken.filter((one) => one === portrait).length;
  return PORTRAITS.reduce((best, next) => (uses(next) < uses(best) ? next : best));
}
