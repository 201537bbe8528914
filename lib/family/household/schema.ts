import { z } from "zod";
import { LOCALES } from "@/lib/i18n/locales";
import { tidyLine } from "@/lib/quiz/text";
import type { Details } from "./details";
import { HELPS, PORTRAITS } from "./member";

/** Checks the shape only. `problemWithDetails` checks the limits. */
export const detailsSchema: z.ZodType<Details> = z.object({
  name: z.string().transform(tidyLine),
  portrait: z.enum(PORTRAITS),
  age: z.number().nullable(),
  helps: z.array(z.enum(HELPS)).max(HELPS.length).nullable(),
  language: z.enum(LOCALES).nullable(),
});
