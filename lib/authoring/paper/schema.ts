import { z } from "zod";
import { LIMITS } from "@/lib/quiz/limits";
import { idSchema, lineSchema } from "@/lib/quiz/schema";

/** A page's word that it is being printed. A title may add a count to the quizzes' names. */
export const printingSchema = z.object({ code: idSchema, title: lineSchema(2 * LIMITS.quizName) });

export type Printing = z.infer<typeof printingSchema>;
