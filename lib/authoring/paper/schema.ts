import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";

/** A page's report that it is being printed. The title may be longer than a quiz's name. */
export const printingSchema = z.object({ code: idSchema, title: lineSchema(2 * LIMITS.quizName) });

export type Printing = z.infer<typeof printingSchema>;
