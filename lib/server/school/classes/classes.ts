import { and, count, eq, isNotNull } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import { CLASS_NAME_LENGTH } from "@/lib/school/classes/class";
import type { ClassRefusal, NewClass } from "@/lib/school/classes/class";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { groups, players } from "@/lib/server/tables/play";
import { classes, pupils } from "@/lib/server/tables/school";
import { checkNames, enrol } from "./class-list";

export interface StoredClass {
  id: string;
  name: string;
}

export interface ListedClass extends StoredClass {
  /** Those on its list: not guests, and not the erased. */
  pupilCount: number;
}

export function listClasses(db: Database, authorId: string): ListedClass[] {
  return db
    .select({ id: classes.id, name: classes.name, pupilCount: count(pupils.playerId) })
    .from(classes)
    .leftJoin(players, eq(players.groupId, classes.id))
    .leftJoin(pupils, and(eq(pupils.playerId, players.id), isNotNull(pupils.code)))
    .where(eq(classes.ownerId, authorId))
    .groupBy(classes.id)
    .all()
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

/** Another teacher's class looks just like a missing one. */
export function findOwnClass(
  db: Database,
  authorId: string,
  classId: string,
): StoredClass | undefined {
  return db
    .select({ id: classes.id, name: classes.name })
    .from(classes)
    .where(and(eq(classes.id, classId), eq(classes.ownerId, authorId)))
    .get();
}

function classNameFrom(typed: string, others: StoredClass[]): Result<string, ClassRefusal> {
  const name = tidyLine(typed);
  if (name === "") return refuse("noClassName");
  if (isLongerThan(name, CLASS_NAME_LENGTH))
    return refuse("classNameTooLong", { limit: CLASS_NAME_LENGTH });
  const isTaken = others.some((other) => foldText(other.name) === foldText(name));
  return isTaken ? refuse("classNameTaken", { name }) : ok(name);
}

/** Returns its id. */
export function createClass(
  db: Database,
  authorId: string,
  asked: NewClass,
  now: number,
): Result<string, ClassRefusal> {
  const name = classNameFrom(asked.name, listClasses(db, authorId));
  if (!name.ok) return name;
  const names = checkNames(asked.names, []);
  if (!names.ok) return names;
  const id = newId();
  transaction(db, () => {
    db.insert(groups).values({ id, kind: "class", createdAt: now }).run();
    db.insert(classes).values({ id, ownerId: authorId, name: name.value }).run();
    enrol(db, id, names.value, now);
  });
  return ok(id);
}

export function renameClass(
  db: Database,
  authorId: string,
  classId: string,
  typed: string,
): Result<null, ClassRefusal> {
  const others = listClasses(db, authorId).filter(({ id }) => id !== classId);
  const name = classNameFrom(typed, others);
  if (!name.ok) return name;
  db.update(classes).set({ name: name.value }).where(eq(classes.id, classId)).run();
  return ok(null);
}
