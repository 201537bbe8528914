import type { Locale } from "@/lib/i18n/locales";
import { isDropped } from "@/lib/play/marks/ruling";
import { activityOf } from "@/lib/school/activity/activities";
import type { Disclosure, AttemptProgress } from "@/lib/school/activity/activity";
import { withoutKey } from "@/lib/play/round/view";
import { bestOf, countAnswered, outcomesById, outOf } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import { faceOf, placesShown, secondsFor } from "@/lib/school/room/face";
import type { NamedRoom } from "@/lib/school/room/face";
import { phaseOf } from "@/lib/school/room/room";
import type { Room } from "@/lib/school/room/room";
import type { OwnAttempt, OwnMarks, PupilView } from "@/lib/school/room/views";

export interface PlayedAttempt extends AttemptProgress, MarkedAttempt {
  number: number;
  /** Only the attempt's activity can read this. */
  state: unknown;
}

interface Scene {
  room: NamedRoom;
  /** `code` is null for a pupil who is on no class list. */
  seat: { name: string; code: string | null; seatCode: string; extraTime: boolean };
  attempts: PlayedAttempt[];
  /** A function, since it needs the whole class's marks. It is called only for a closed room. */
  rank: () => number | undefined;
  /** The questions that can still earn this pupil marks in another of the class's rooms. */
  askedElsewhere: () => Set<string>;
  locale: Locale;
}

export function isFinished({ endReason }: AttemptProgress): boolean {
  return endReason !== undefined;
}

export function mayBegin(room: Room, attempts: PlayedAttempt[], now: number): boolean {
  const isLeft = attempts.length < (room.settings.homework?.attempts ?? 1);
  return phaseOf(room, now) === "open" && isLeft && attempts.every(isFinished);
}

/**
 * Right answers are shown only once they can earn this pupil nothing. Somebody who is on no class
 * list may have a second seat under another name, and so waits until the room has closed.
 */
function disclosureTo({ room: { state: room }, seat, attempts }: Scene): Disclosure {
  if (room.closedAt !== undefined || activityOf(room).facts.explainsAtOnce) return "key";
  if (room.settings.reveal === "afterClose") return "nothing";
  const isLast = attempts.length >= (room.settings.homework?.attempts ?? 1);
  return seat.code !== null && isLast ? "key" : "marks";
}

/** Like `disclosureTo`, but hides an answer that can still earn marks in another room. */
function disclosureOf(scene: Scene, questionId: string): Disclosure {
  const disclosure = disclosureTo(scene);
  return disclosure === "key" && scene.askedElsewhere().has(questionId) ? "marks" : disclosure;
}

function ownAttempt(scene: Scene, attempt: PlayedAttempt, now: number): OwnAttempt {
  const activity = activityOf(scene.room.state);
  const { attemptId: id, number, endReason, state, script, outcomes, clock, score } = attempt;
  const missed = outcomes.at(-1)?.kind === "wrong" ? script.steps.at(-1) : undefined;
  const disclosure = missed ? disclosureOf(scene, missed.questionId) : disclosureTo(scene);
  // The compiler cannot see that the kind and the view come from one activity.
  return {
    id,
    number,
    endReason,
    answered: countAnswered(attempt),
    hasLate: outcomes.at(-1)?.kind === "late",
    offlineMs: clock?.offlineMs ?? 0,
    score: disclosure === "nothing" ? undefined : score,
    kind: activity.facts.kind,
    view: activity.view(state, outcomes, disclosure, now),
  } as OwnAttempt;
}

function ownMarks(scene: Scene): OwnMarks | undefined {
  const [room, { attempts, rank, locale }] = [scene.room.state, scene];
  const best = disclosureTo(scene) !== "nothing" && attempts.every(isFinished) && bestOf(attempts);
  if (!best) return undefined;
  const [isClosed, outcomes] = [room.closedAt !== undefined, outcomesById(best)];
  const answers = activityOf(room)
    .items(room, locale)
    .flatMap(({ id, origin, ...item }) => {
      const outcome = outcomes.get(id) ?? { kind: "unanswered" };
      // More time may yet be given, so an unanswered question stays hidden until the room closes.
      if (!isClosed && outcome.kind !== "right" && outcome.kind !== "wrong") return [];
      const own = { ...item, outcome, isDropped: isDropped(room.rulings, id) };
      return disclosureOf(scene, id) === "key" ? own : withoutKey(own);
    });
  const place = isClosed && best.score > 0 && placesShown(room) > 0 ? rank() : undefined;
  const isOnBoard = place !== undefined && place <= placesShown(room);
  return { score: best.score, outOf: outOf(room), rank: isOnBoard ? place : undefined, answers };
}

export function viewPupil(scene: Scene, now: number): PupilView {
  const { room, seat, attempts } = scene;
  const latest = attempts.at(-1);
  return {
    room: faceOf(room, now),
    name: seat.name,
    seatCode: seat.seatCode,
    seconds: secondsFor(room.state, seat.extraTime),
    attempt: latest && ownAttempt(scene, latest, now),
    mayBegin: mayBegin(room.state, attempts, now),
    marks: ownMarks(scene),
  };
}
