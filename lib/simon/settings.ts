import type { Locale } from "@/lib/i18n/locales";

export const MODES = ["repeat", "listen"] as const;
export type Mode = (typeof MODES)[number];

export const GOALS = [8, 14, 20, 31, "endless"] as const;

export interface Settings {
  mode: Mode;
  goal: (typeof GOALS)[number];
  /** False for small children, who take as long as they like over a press. */
  timed: boolean;
  /** The language in which Listen calls the colours. */
  language: Locale;
}

/** The longest that a player has reached in each game. */
export type Bests = Record<Mode, { timed: number; untimed: number }>;

export function bestFor(bests: Bests, { mode, timed }: Pick<Settings, "mode" | "timed">): number {
  return bests[mode][timed ? "timed" : "untimed"];
}
