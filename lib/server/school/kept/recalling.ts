import { and, desc, eq, getTableColumns, lte, max, ne, sql } from "drizzle-orm";
import { goesAgainstList } from "@/lib/play/marks/kept";
import type { Examiner, KeptRuling } from "@/lib/play/marks/kept";
import type { Question } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { mark } from "@/lib/server/judge/marking";
import { prepared } from "@/lib/server/prepared";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { askedHashOf } from "./asked-hash";

const MOST_USED = 200;

const ofQuestion = and(
  eq(keptRulings.questionId, sql.placeholder("questionId")),
  eq(keptRulings.ownerId, sql.placeholder("ownerId")),
);

const selectAny = prepared((db) =>
  db.select({ number: keptRulings.number }).from(keptRulings).where(ofQuestion).prepare(),
);

// Beside max(), SQLite takes each group's other columns from the row that has that maximum.
const selectLatest = prepared((db) =>
  db
    .select({ ...getTableColumns(keptRulings), latest: max(keptRulings.number) })
    .from(keptRulings)
    .where(
      and(
        ofQuestion,
        eq(keptRulings.askedHash, sql.placeholder("askedHash")),
        ne(keptRulings.roomId, sql.placeholder("exceptRoomId")),
        lte(keptRulings.at, sql.placeholder("until")),
      ),
    )
    .groupBy(keptRulings.part, keptRulings.wording)
    .orderBy(({ latest }) => desc(latest))
    .limit(MOST_USED)
    .prepare(),
);

/** A teacher's rulings that apply to a question as it is now written, the latest first. */
export function keptWith(
  db: Database,
  ownerId: string,
  question: Question,
  { exceptRoomId = "", until = Number.MAX_SAFE_INTEGER } = {},
): (KeptRuling & { id: string })[] {
  const whose = { questionId: question.id, ownerId };
  // Most questions have none, and every answer in a room comes through here.
  if (!selectAny(db).get(whose)) return [];
  return selectLatest(db)
    .all({ ...whose, askedHash: askedHashOf(question), exceptRoomId, until })
    .filter((ruling) => ruling.overrulesList || !goesAgainstList(question, ruling));
}

let marking: { db: Database; room: CurrentRoom } | undefined;

/**
 * A room starts from the rulings that were made before it opened, so that its pupils are all
 * marked alike. Its own are left out, since those can be undone and a grade cannot.
 */
function keptFor(question: Question): KeptRuling[] {
  if (!marking) return [];
  const { id, ownerId, createdAt, state } = marking.room;
  if (ownerId === null) return [];
  const until = Math.max(createdAt, state.opensAt ?? 0);
  return keptWith(marking.db, ownerId, question, { exceptRoomId: id, until });
}

/** The judge for attempts. Within `markingIn` it knows the rulings of that room's teacher. */
export const examiner: Examiner = Object.assign(mark.bind(undefined), { keptFor });

export function markingIn<Value>(db: Database, room: CurrentRoom, work: () => Value): Value {
  marking = { db, room };
  try {
    return work();
  } finally {
    marking = undefined;
  }
}
