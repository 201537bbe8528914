import { and, eq, isNotNull } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Database } from "@/lib/server/database";
import { changeableBy } from "@/lib/server/quiz/quizzes";
import { accounts } from "@/lib/server/tables/account";
import { quizzes } from "@/lib/server/tables/quiz";
import { classes, rooms } from "@/lib/server/tables/school";

export type ColleagueRefusal = "accountGone" | "ownAccount";

/** All that the admin sees of an account: counts, but no contents. */
export interface Colleague {
  id: string;
  name: string;
  isAdmin: boolean;
  holdings: { quizzes: number; binned: number; classes: number; rooms: number };
}

export function listColleagues(db: Database): Colleague[] {
  const binned = and(eq(quizzes.ownerId, accounts.id), isNotNull(quizzes.deletedAt));
  return db
    .select({
      id: accounts.id,
      name: accounts.name,
      isAdmin: accounts.isAdmin,
      holdings: {
        quizzes: db.$count(quizzes, changeableBy(accounts.id)),
        binned: db.$count(quizzes, binned),
        classes: db.$count(classes, eq(classes.ownerId, accounts.id)),
        rooms: db.$count(rooms, eq(rooms.ownerId, accounts.id)),
      },
    })
    .from(accounts)
    .orderBy(accounts.nameKey)
    .all();
}

/** Checks that the admin may reset or remove this account. They may not do so to their own. */
export function checkColleague(db: Database, accountId: string): Result<null, ColleagueRefusal> {
  const account = db.select().from(accounts).where(eq(accounts.id, accountId)).get();
  if (!account) return refuse("accountGone");
  return account.isAdmin ? refuse("ownAccount") : ok(null);
}
