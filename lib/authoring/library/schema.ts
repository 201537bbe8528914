import { z } from "zod";
import { idSchema } from "@/lib/quiz/schema";
import type { LibraryChange, Sending } from "./library";

// Checks shapes only. Limits are checked later, so that each can have its own message.

export const libraryChangeSchema: z.ZodType<LibraryChange> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), quizId: idSchema, name: z.string() }),
  z.object({ type: z.literal("file"), quizId: idSchema, folder: z.string() }),
  z.object({ type: z.literal("setOpen"), quizId: idSchema, isOpen: z.boolean() }),
  z.object({ type: z.enum(["copy", "bin", "restore", "erase"]), quizId: idSchema }),
  z.object({ type: z.literal("renameFolder"), folder: z.string().min(1), name: z.string() }),
]);

export const sendingSchema: z.ZodType<Sending> = z.object({
  way: z.enum(["move", "copy"]),
  questionIds: z.array(idSchema).min(1),
  to: z.union([z.object({ quizId: idSchema }), z.object({ newName: z.string() })]),
});
