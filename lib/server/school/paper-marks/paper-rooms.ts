import { and, desc, eq, sql } from "drizzle-orm";
import type { KeptPaper } from "@/lib/authoring/paper/paper";
import { roundsOf } from "@/lib/authoring/paper/rounds";
import { collect } from "@/lib/common/collect";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { dealQuestion } from "@/lib/play/round/deal";
import { contentOf } from "@/lib/quiz/quiz";
import type { RoomSetup } from "@/lib/school/activity/activity";
import type { PaperVersion, TestTask } from "@/lib/school/activity/task";
import type { PaperOpening } from "@/lib/school/opening/opening";
import type { PaperRoom } from "@/lib/school/paper-marks/grid";
import { ROOM, usualSettings } from "@/lib/school/room/settings";
import { findPaper, notePrinting } from "@/lib/server/authoring/paper/papers";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { unguessable } from "@/lib/server/random";
import { storeRoom } from "@/lib/server/school/opening/room-opening";
import { findRoom } from "@/lib/server/school/room/rooms";
import { isOwnClass } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";

/** A quiz night numbers each round from 1, so its labels name the round too. */
function versionsOf({ versions, round }: KeptPaper, ids: string[]): PaperVersion[] {
  return versions.map(({ letter, questions }) => {
    const rounds = round === undefined ? [{ number: 0, questions }] : roundsOf(questions, round);
    const numbering = rounds.flatMap((one) =>
      one.questions.map(({ id, number }) => ({
        question: ids.indexOf(id),
        label: rounds.length > 1 ? `${one.number}.${number}` : String(number),
      })),
    );
    return { letter, numbering };
  });
}

/** The questions are the paper's own, whatever has happened to its quizzes since. */
function setupOf(paper: KeptPaper): RoomSetup<TestTask> {
  const byQuiz = collect(paper.versions[0]?.questions ?? [], ({ quiz }) => quiz.id);
  const quizzes = [...byQuiz.values()].map((own) => ({
    name: own[0]?.quiz.name ?? "",
    language: own[0]?.quiz.language ?? "und",
    questions: own.map((question) => ({ id: question.id, ...contentOf(question) })),
  }));
  const questions = quizzes.flatMap((snapshot, quiz) =>
    snapshot.questions.map((question) => dealQuestion(question, quiz, unguessable)),
  );
  const ids = questions.map(({ id }) => id);
  const printed = { code: paper.code, versions: versionsOf(paper, ids) };
  const quizIds = [...byQuiz.keys()];
  return {
    settings: {
      ...usualSettings("standard"),
      seconds: null,
      reveal: "onRelease",
      scoreboard: "nobody",
    },
    task: { kind: "test", quizIds, questions, isShuffled: false, isOnPaper: true, printed },
    quizzes,
  };
}

/** Makes a room to hold a class's marks for a stored paper, and returns its id. */
export function openPaperRoom(
  db: Database,
  authorId: string,
  { code, classId }: PaperOpening,
  now: number,
): Result<string, "paperGone" | "classGone" | "tooLongForPaper"> {
  const paper = findPaper(db, authorId, code);
  if (!paper) return refuse("paperGone");
  if (classId && !isOwnClass(db, authorId, classId)) return refuse("classGone");
  const [setup, most] = [setupOf(paper), ROOM.mostQuestions];
  if (setup.task.questions.length > most) return refuse("tooLongForPaper", { most });
  return transaction(db, () => {
    // It has been sat, so it must not be cleared as a mere preview.
    notePrinting(db, authorId, paper, now);
    return ok(storeRoom(db, authorId, { name: paper.title, classId }, setup, now));
  });
}

/** A test on screen can take the paper's marks too, if it numbers the same questions alike. */
function isSameTest(task: TestTask, { code, versions: [version, ...others] }: KeptPaper): boolean {
  if (task.printed) return task.printed.code === code;
  const printed = others.length === 0 ? (version?.questions ?? []) : [];
  return (
    printed.length === task.questions.length &&
    printed.every(({ id, number }) => task.questions[number - 1]?.id === id)
  );
}

/** The rooms that hold this paper's marks, or could. The latest first. */
export function roomsForPaper(
  db: Database,
  authorId: string,
  paper: KeptPaper,
  now: number,
): PaperRoom[] {
  const quizId = paper.versions[0]?.questions[0]?.quiz.id ?? "";
  const isTestOfQuiz = sql`${plays.setup} ->> '$.task.kind' = 'test' and ${plays.setup} ->> '$.task.quizIds[0]' = ${quizId}`;
  return db
    .select({ id: rooms.id })
    .from(rooms)
    .innerJoin(plays, eq(plays.id, rooms.id))
    .where(and(eq(rooms.ownerId, authorId), isTestOfQuiz))
    .orderBy(desc(plays.createdAt))
    .all()
    .flatMap(({ id }) => findRoom(db, id, now) ?? [])
    .filter(({ state: { task } }) => task.kind === "test" && isSameTest(task, paper))
    .map(({ id, name, className, groupId, createdAt }) => ({
      id,
      name,
      className,
      classId: className === null ? undefined : groupId,
      createdAt,
    }));
}
