import type { Seen } from "@/lib/play/game";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { collect } from "@/lib/common/collect";
import { isResponse } from "@/lib/play/marks/outcome";
import { isDropped, rulingOn } from "@/lib/play/marks/ruling";
import { activityOf } from "@/lib/school/activity/activities";
import { placesShown } from "@/lib/school/room/face";
import { outcomesById, outOf } from "@/lib/school/results/marks";
import { outcomeAt } from "@/lib/school/results/results";
import type { LateAnswer, PupilResult, RoomResults } from "@/lib/school/results/results";
import { ROOM } from "@/lib/school/room/settings";
import { countsOf } from "@/lib/school/results/statistics";
import { groupTyped } from "@/lib/school/results/typed-groups";
import type { Database } from "@/lib/server/database";
import { sourcesOf } from "./amendments";
import { markedIn } from "@/lib/server/school/pupil/attempts";
import { absentFrom } from "@/lib/server/school/room/pupils";
import { marksIn } from "./room-marks";
import { everySeatIn, seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

/** With all rulings applied, and without the pupils whom the teacher removed. */
export function resultsOf(
  db: Database,
  room: CurrentRoom,
  locale: Locale,
  now: number,
): RoomResults {
  const { state } = room;
  const t = translatorFor(locale);
  const activity = activityOf(state);
  const items = activity.items(state, locale);
  const seated = new Set(seatsIn(db, room.id).map(({ playerId }) => playerId));
  const attempts = markedIn(db, room, now).filter(({ playerId }) => seated.has(playerId));
  const pupils = marksIn(db, room, now, attempts).map(({ best, ...pupil }, at): PupilResult => {
    const reached = best && outcomesById(best);
    const outcomes = items.map(({ id }) => reached?.get(id) ?? { kind: "unanswered" as const });
    return {
      ...pupil,
      best: best && { attemptId: best.attemptId, score: best.score, outcomes },
      isErased: pupil.name === "",
      name: pupil.name || t("marks.erased", { number: at + 1 }),
    };
  });

  const given = attempts.flatMap(({ attemptId, playerId, script, outcomes }) =>
    outcomes.flatMap((response, step) => {
      const questionId = script.steps[step]?.questionId ?? "";
      return isResponse(response) ? { attemptId, playerId, questionId, response } : [];
    }),
  );
  const byQuestion = collect(given, ({ questionId }) => questionId);
  const sources = sourcesOf(db, room.ownerId, items);
  const questions = items.map((item, at) => {
    const number = at + 1;
    return {
      ...item,
      ...countsOf(pupils.map((pupil) => outcomeAt(pupil, { number }))),
      number,
      isDropped: isDropped(state.rulings, item.id),
      groups: groupTyped(state.rulings, item.id, byQuestion.get(item.id) ?? []),
      source: sources[at],
    };
  });

  const late = given
    .filter(({ response }) => response.cameLate)
    .map((one): LateAnswer => {
      const { attemptId, questionId } = one;
      // Release 0.1.0 counted a late answer by its attempt alone.
      const covers = rulingOn(state.rulings, { attemptId })?.covers ?? { attemptId, questionId };
      return { ...one, covers };
    });
  return {
    roomId: room.id,
    name: room.name,
    className: room.className,
    heldAt: state.opensAt ?? room.createdAt,
    activity: activity.facts,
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
