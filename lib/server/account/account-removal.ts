import { setImmediate as nextTurn } from "node:timers/promises";
import { eq, inArray } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { accounts } from "@/lib/server/tables/account";
import { groups, plays } from "@/lib/server/tables/play";
import { quizzes } from "@/lib/server/tables/quiz";
import { classes, rooms } from "@/lib/server/tables/school";
import { scrubNames } from "@/lib/server/upkeep/scrub";
import { setPassword } from "./accounts";
import { checkColleague } from "./colleagues";
import type { ColleagueRefusal } from "./colleagues";

const QUIZZES_AT_ONCE = 5;

function deleteOneRoom(db: Database, ownerId: string): boolean {
  const room = db
    .select({ id: rooms.id, groupId: plays.groupId })
    .from(rooms)
    .innerJoin(plays, eq(plays.id, rooms.id))
    .where(eq(rooms.ownerId, ownerId))
    .get();
  if (room) deleteRoom(db, room);
  return room !== undefined;
}

/** Deletes the class's group, so that its pupils go too. Deleting the account would leave them. */
function deleteOneClass(db: Database, ownerId: string): boolean {
  const own = db.select({ id: classes.id }).from(classes).where(eq(classes.ownerId, ownerId));
  const one = inArray(groups.id, own.limit(1));
  return db.delete(groups).where(one).run().changes > 0;
}

/** Home games keep their own snapshots of these quizzes, so they are unharmed. */
function deleteSomeQuizzes(db: Database, ownerId: string): boolean {
  const own = db.select({ id: quizzes.id }).from(quizzes).where(eq(quizzes.ownerId, ownerId));
  const some = inArray(quizzes.id, own.limit(QUIZZES_AT_ONCE));
  return db.delete(quizzes).where(some).run().changes > 0;
}

/**
 * Deletes in small steps, so that a large account does not hold up games. The account is locked
 * first and deleted last, so a removal that is cut short can be repeated.
 */
export async function removeAccount(
  db: Database,
  accountId: string,
): Promise<Result<null, ColleagueRefusal | "fileBusy">> {
  const colleague = checkColleague(db, accountId);
  if (!colleague.ok) return colleague;
  await setPassword(db, accountId, newId());
  const steps = [deleteOneRoom, deleteOneClass, deleteSomeQuizzes];
  while (steps.some((step) => step(db, accountId))) await nextTurn();
  db.delete(accounts).where(eq(accounts.id, accountId)).run();
  return scrubNames(db) ? ok(null) : refuse("fileBusy");
}
