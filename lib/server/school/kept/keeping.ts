import { eq } from "drizzle-orm";
import { goesAgainstList } from "@/lib/play/marks/kept";
import type { KeptRuling } from "@/lib/play/marks/kept";
import { isResponse } from "@/lib/play/marks/outcome";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import type { Reach, Ruling, Rulings } from "@/lib/play/marks/ruling";
import { textsOf, wordingsOfParts } from "@/lib/play/marks/script";
import { questionsIn } from "@/lib/play/round/round";
import type { AskedQuestion } from "@/lib/play/round/round";
import { rulesOf } from "@/lib/quiz/types/types";
import { outcomesById } from "@/lib/school/results/marks";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { roomPlays } from "@/lib/server/play/games";
import { markedIn } from "@/lib/server/school/pupil/attempts";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { questions } from "@/lib/server/tables/quiz";
import { askedHashOf } from "./asked-hash";

/** The rulings whose marks or ticks are new. One that was undone comes without any. */
function remarked(before: Rulings, after: Rulings): Ruling[] {
  if (before === after) return [];
  const said = (ruling?: Ruling): string => JSON.stringify([ruling?.marks, ruling?.parts]);
  return Object.entries({ ...before, ...after }).flatMap(([key, { covers }]) =>
    said(before[key]) === said(after[key]) ? [] : (after[key] ?? { covers }),
  );
}

function idOf(roomId: string, { questionId, part, attemptId, wording }: Reach): string {
  return hashOf(JSON.stringify([roomId, questionId, part, attemptId, wording]));
}

/** Not one whose answers are picked, or that has been deleted for good since the room was opened. */
function canHoldRulings(db: Database, question: AskedQuestion): boolean {
  if (question.choices || rulesOf(question).input === "picked") return false;
  return db.select().from(questions).where(eq(questions.id, question.id)).get() !== undefined;
}

/** What a ruling says of one response to its question, or undefined if it does not reach it. */
function keptOf({ covers, marks = 0, parts }: Ruling, to: MarkedResponse): KeptRuling | undefined {
  const [{ part }, { outOf }] = [covers, to.judged];
  const wording = part === undefined ? to.wording : to.given && wordingsOfParts(to)[part];
  if (!wording || wording !== (covers.wording ?? wording)) return undefined;
  const whole = { part: null, wording, texts: textsOf(to), outOf, ticks: null };
  if (part === undefined) return { ...whole, marks, ticks: parts ?? null };
  // A lone gap is the whole answer, as it is in a race.
  if (whole.texts.length === 1) return { ...whole, marks: marks > 0 ? outOf : 0 };
  const texts = whole.texts.slice(part, part + 1);
  return { ...whole, part, texts, marks: Math.min(marks, 1), outOf: 1 };
}

/**
 * Brings a room's kept rulings into line with those that it has now. `room` is as it stood before
 * the teacher's move. Call it in that move's transaction.
 */
export function keepRulings(db: Database, room: CurrentRoom, now: number): void {
  const { id: roomId, ownerId, state } = room;
  if (ownerId === null || !("questions" in state.task)) return;
  const changed = remarked(state.rulings, roomPlays.state(db, roomId, now).rulings);
  for (const { covers } of changed)
    db.delete(keptRulings)
      .where(eq(keptRulings.id, idOf(roomId, covers)))
      .run();

  const given = changed.filter(
    ({ marks, covers }) => marks !== undefined && Boolean(covers.wording ?? covers.attemptId),
  );
  const ruledOn = questionsIn(state.task.questions, state.quizzes).filter(
    (question) =>
      // A guess is right only beside the other guesses of that day.
      !state.game?.questions[question.id]?.isNearest &&
      given.some(({ covers }) => covers.questionId === question.id) &&
      canHoldRulings(db, question),
  );
  const attempts = ruledOn.length > 0 ? markedIn(db, room, now) : [];
  for (const question of ruledOn) {
    const responses = attempts.flatMap((attempt) => {
      const outcome = outcomesById(attempt).get(question.id);
      if (!outcome || !isResponse(outcome)) return [];
      const own = outcome.lateChange ? [outcome, outcome.lateChange] : [outcome];
      return own.map((response) => ({ attemptId: attempt.attemptId, response }));
    });
    const place = { questionId: question.id, ownerId, roomId, askedHash: askedHashOf(question) };
    for (const ruling of given.filter(({ covers }) => covers.questionId === question.id)) {
      const [kept] = responses
        .filter(({ attemptId }) => attemptId === (ruling.covers.attemptId ?? attemptId))
        .flatMap(({ response }) => keptOf(ruling, response) ?? []);
      if (!kept) continue;
      const [id, overrulesList] = [idOf(roomId, ruling.covers), goesAgainstList(question, kept)];
      db.insert(keptRulings)
        .values({ ...place, ...kept, id, overrulesList, at: now })
        .run();
    }
  }
}
