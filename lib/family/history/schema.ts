import { z } from "zod";
import { HELPS } from "@/lib/family/household/member";
import { boardSetupSchema, roundResultSchema } from "@/lib/mastermind/schema";
import { settingsSchema } from "@/lib/simon/schema";
import { scoreOf } from "@/lib/spacemaths/results";
import { missionResultSchema } from "@/lib/spacemaths/schema";
import type { GameSummary } from "./past-game";

const showSchema = z.object({
  scores: z.array(
    z.object({
      playerId: z.string(),
      subject: z.string(),
      helps: z.array(z.enum(HELPS)),
      special: z.int(),
      general: z.int(),
      total: z.int(),
      place: z.int(),
    }),
  ),
});
const simonSchema = z.object({ length: z.int() });
const practiceSchema = z.object({
  subject: z.string(),
  score: z.int(),
  asked: z.int(),
});

const nightSchema = z.object({
  rounds: z.array(z.string()),
  scores: z.array(
    z.object({
      playerId: z.string(),
      memberIds: z.array(z.string()),
      total: z.number(),
      merit: z.number(),
      place: z.int(),
    }),
  ),
});

interface StoredPlay {
  game: string;
  setup: unknown;
  summary: unknown;
}

/** Undefined for a play that has no summary, or is of no household game. */
export function summaryOf({ game, setup, summary }: StoredPlay): GameSummary | undefined {
  if (!summary) return undefined;
  switch (game) {
    case "show":
      return { game, ...showSchema.parse(summary) };
    case "mastermind":
      return { game, setup: boardSetupSchema.parse(setup), ...roundResultSchema.parse(summary) };
    case "spacemaths": {
      const { plan, attempts } = missionResultSchema.parse(summary);
      return { game, plan, score: scoreOf(attempts), asked: attempts.length };
    }
    case "simon": {
      const { mode, timed } = settingsSchema.parse(setup);
      return { game, mode, timed, ...simonSchema.parse(summary) };
    }
    case "practice":
      return { game, ...practiceSchema.parse(summary) };
    case "together":
      return { game, ...nightSchema.parse(summary) };
    default:
      return undefined;
  }
}
