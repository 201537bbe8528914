import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { idSchema, questionSchema, quizSettingsSchema } from "@/lib/quiz/schema";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { questions, quizzes } from "@/lib/server/tables/quiz";
import { appendQuestions } from "./questions";
import { settingsOf } from "./quizzes";

/** A pack is a quiz file in which the quiz and every question have an id that never changes. */
const packSchema = quizSettingsSchema.extend({ id: idSchema, questions: z.array(questionSchema) });
const packFileSchema = z.object({ quizzes: z.array(packSchema) });

export type Pack = z.infer<typeof packSchema>;

export function readPacks(folder: string): Pack[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".quiz.json"))
    .map((name) => packFileSchema.parse(JSON.parse(readFileSync(join(folder, name), "utf8"))))
    .flatMap((file) => file.quizzes);
}

/** Stores the packs that are new or changed, and says how many. Copies of them are untouched. */
export function loadPacks(db: Database, packs: Pack[], now: number): number {
  return transaction(db, () => packs.filter((pack) => loadPack(db, pack, now)).length);
}

function loadPack(db: Database, pack: Pack, now: number): boolean {
  const packHash = hashOf(JSON.stringify(pack));
  const isThisPack = and(eq(quizzes.id, pack.id), isNull(quizzes.ownerId));
  if (db.select().from(quizzes).where(isThisPack).get()?.packHash === packHash) return false;

  const values = { ...settingsOf(pack), packHash, updatedAt: now };
  db.insert(quizzes)
    .values({ ...values, id: pack.id, isOpen: true, createdAt: now })
    .onConflictDoUpdate({ target: quizzes.id, set: values })
    .run();
  const ids = pack.questions.map(({ id }) => id);
  // Deleting the questions takes their kept rulings too, so those are put back.
  const kept = db.select().from(keptRulings).where(inArray(keptRulings.questionId, ids)).all();
  db.delete(questions).where(eq(questions.quizId, pack.id)).run();
  if (!appendQuestions(db, pack.id, pack.questions).ok) {
    throw new Error(`The pack ${pack.name} has too many questions.`);
  }
  for (const ruling of kept) db.insert(keptRulings).values(ruling).onConflictDoNothing().run();
  return true;
}
