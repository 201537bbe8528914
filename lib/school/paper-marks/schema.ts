import { z } from "zod";
import { marksSchema } from "@/lib/play/marks/schema";
import { stepSchema } from "@/lib/play/round/schema";
import { idSchema } from "@/lib/quiz/schema";
import { ROOM } from "@/lib/school/room/settings";
import type { GridMove } from "./grid";

const mark = z.object({ question: stepSchema, marks: marksSchema.nullable() });

export const gridMoveSchema: z.ZodType<GridMove> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("mark"),
    id: idSchema,
    playerId: idSchema,
    version: z.string().length(1).optional(),
    marks: z.array(mark).max(ROOM.mostQuestions),
  }),
  z.object({ type: z.literal("add"), name: z.string().max(2000) }),
]);
