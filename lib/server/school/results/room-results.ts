import type { Seen } from "@/lib/play/game";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { placesShown } from "@/lib/school/room/face";
import { isGiven, markPaper, outOf } from "@/lib/school/results/marks";
import type { Paper } from "@/lib/school/pupil/paper";
import { questionsOf } from "@/lib/school/room/questions";
import { cellAt, NOTHING_TYPED } from "@/lib/school/results/results";
import type { LateAnswer, RoomResults } from "@/lib/school/results/results";
import { ROOM } from "@/lib/school/room/settings";
import { tallyOf } from "@/lib/school/results/statistics";
import { groupTyped, typedIn } from "@/lib/school/results/typed-groups";
import type { Database } from "@/lib/server/database";
import { sourcesOf } from "./amendments";
import { papersIn } from "@/lib/server/school/pupil/attempts";
import { absentFrom } from "@/lib/server/school/room/pupils";
import { marksIn } from "./room-marks";
import { everySeatIn, seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

/** A mission stores the word "late" for a sum whose time ran out, but nobody typed that. */
function withoutTimeUps(paper: Paper): Paper {
  return paper.map((reply) =>
    reply.kind !== "passed" && reply.typed === "late" ? { ...reply, typed: NOTHING_TYPED } : reply,
  );
}

/** With all rulings applied, and without the pupils whom the teacher removed. */
export function resultsOf(
  db: Database,
  room: CurrentRoom,
  locale: Locale,
  now: number,
): RoomResults {
  const { state } = room;
  const t = translatorFor(locale);
  const isMission = state.task.kind === "mission";
  const seated = new Set(seatsIn(db, room.id).map(({ playerId }) => playerId));
  const papers = papersIn(db, room, now)
    .filter(({ playerId }) => seated.has(playerId))
    .map((handed) => (isMission ? { ...handed, paper: withoutTimeUps(handed.paper) } : handed));
  const pupils = marksIn(db, room, now, papers).map((pupil, at) => ({
    ...pupil,
    isErased: pupil.name === "",
    name: pupil.name || t("marks.erased", { number: at + 1 }),
  }));

  const asked = questionsOf(state, locale);
  const sources = isMission ? [] : sourcesOf(db, room.ownerId, asked);
  const answers = typedIn(papers);
  const questions = asked.map((question, at) => {
    const number = at + 1;
    const given = (answers.get(question.id) ?? []).filter(({ typed }) => typed !== NOTHING_TYPED);
    return {
      ...question,
      ...tallyOf(pupils.map((pupil) => cellAt(pupil, { number }))),
      number,
      groups: groupTyped(state.rulings, question.id, given),
      source: sources[at],
    };
  });

  const late = papers.flatMap((handed): LateAnswer[] => {
    const { attemptId, playerId, paper } = handed;
    if (!paper.some(({ kind }) => kind === "late")) return [];
    const { cells } = markPaper(state, handed);
    return asked.flatMap(({ id: questionId }, at) => {
      const cell = cells[at];
      return cell && isGiven(cell) && cell.cameLate
        ? { attemptId, playerId, questionId, cell }
        : [];
    });
  });
  return {
    roomId: room.id,
    name: room.name,
    className: room.className,
    heldAt: state.opensAt ?? room.createdAt,
    task: state.task.kind,
    isClosed: state.closedAt !== undefined,
    outOf: outOf(state),
    ranksShown: Math.min(placesShown(state), ROOM.mostPupils),
    questions,
    pupils,
    absent: absentFrom(db, room, seated),
    removed: everySeatIn(db, room.id).flatMap(({ playerId, name, isRemoved }) =>
      isRemoved && name !== "" ? { playerId, name } : [],
    ),
    late,
  };
}

export function seenResults(
  db: Database,
  room: CurrentRoom,
  locale: Locale,
  now: number,
): Seen<RoomResults> {
  return { version: room.version, view: resultsOf(db, room, locale, now) };
}
