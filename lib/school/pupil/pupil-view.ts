import type { Locale } from "@/lib/i18n/locales";
import { isResponse, uncountedLate } from "@/lib/play/marks/outcome";
import { isDropped } from "@/lib/play/marks/ruling";
import { isSurelyRight } from "@/lib/play/marks/waiting";
import { withoutKey } from "@/lib/play/round/view";
import { activityOf, itemIdsIn } from "@/lib/school/activity/activities";
import type { Disclosure, AttemptProgress } from "@/lib/school/activity/activity";
import { asPrinted, printedVersionsOf } from "@/lib/school/paper-marks/as-printed";
import { bestOf, countAnswered, outcomesById, outOf } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import { faceOf, placesShown, secondsFor, withholdsMarks } from "@/lib/school/room/face";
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
  seat: {
    name: string;
    seatCode: string;
    code: string | null;
    byCard: boolean;
    extraTime: boolean;
  };
  attempts: PlayedAttempt[];
  /** A function, since it needs the whole class's marks. It is called only for a closed room. */
  rank: () => number | undefined;
  /** The questions that can still earn this pupil marks in any of the class's rooms. */
  atStake: () => Set<string>;
  locale: Locale;
}

export function isFinished({ endReason }: AttemptProgress): boolean {
  return endReason !== undefined;
}

/** Marks from paper are no go of the pupil's own for as long as they could still begin one. */
export function knownToPupil<Played extends PlayedAttempt>(room: Room, all: Played[]): Played[] {
  return room.closedAt === undefined ? all.filter(({ isOnPaper }) => !isOnPaper) : all;
}

export function mayBegin(room: Room, attempts: PlayedAttempt[], now: number): boolean {
  const isLeft = attempts.length < (room.settings.homework?.attempts ?? 1);
  return phaseOf(room, now) === "open" && !room.game && isLeft && attempts.every(isFinished);
}

/**
 * The ids of the questions that can still earn a pupil marks in a room. More time or a restored
 * question can reopen an attempt that was not handed in. Somebody who is on no class list may have
 * a second seat under another name, and so can earn marks until the room has closed.
 */
export function questionsAtStake(
  room: Room,
  isListed: boolean,
  attempts: PlayedAttempt[],
): string[] {
  const activity = activityOf(room);
  if (room.closedAt !== undefined || activity.facts.explainsAtOnce) return [];
  if (room.game) return Object.keys(room.game.questions);
  const ids = itemIdsIn(room);
  const last = attempts[(room.settings.homework?.attempts ?? 1) - 1] && attempts.at(-1);
  if (!isListed || !last) return ids;
  // In a test any answer can be changed, and the teacher can take back a handing in.
  if (!activity.facts.isRound) return ids;
  if (last.endReason === "handedIn") return [];
  const answered = last.script.steps.filter(({ kind }) => kind === "answered");
  const settled = new Set(answered.map(({ questionId }) => questionId));
  return ids.filter((id) => !settled.has(id));
}

/** A right answer is shown only once it can earn this pupil nothing, here or in another room. */
function disclosureOf({ room, atStake }: Scene, questionId: string | undefined): Disclosure {
  if (withholdsMarks(room.state)) return "nothing";
  return questionId !== undefined && atStake().has(questionId) ? "marks" : "key";
}

function ownAttempt(scene: Scene, attempt: PlayedAttempt, now: number): OwnAttempt {
  const activity = activityOf(scene.room.state);
  const { attemptId: id, number, endReason, state, script, outcomes, clock } = attempt;
  const last = outcomes.at(-1);
  const isMissed = last && isResponse(last) && last.kind !== "late" && !isSurelyRight(last);
  const missed = isMissed ? script.steps.at(-1) : undefined;
  const disclosure = disclosureOf(scene, missed?.questionId);
  // The compiler cannot see that the kind and the view come from one activity.
  return {
    id,
    number,
    endReason,
    answered: countAnswered(attempt),
    hasLate: outcomes.some((outcome) => uncountedLate(outcome) !== undefined),
    offlineMs: clock?.offlineMs ?? 0,
    score: disclosure === "nothing" ? undefined : attempt.sureScore,
    kind: activity.facts.kind,
    view: activity.view(state, outcomes, disclosure, now),
  } as OwnAttempt;
}

function ownMarks(scene: Scene): OwnMarks | undefined {
  const [room, { attempts, rank, locale }] = [scene.room.state, scene];
  const best = !withholdsMarks(room) && attempts.every(isFinished) && bestOf(attempts);
  if (!best) return undefined;
  const [isClosed, outcomes] = [room.closedAt !== undefined, outcomesById(best)];
  const items = activityOf(room).items(room, locale);
  const answers = asPrinted(items, printedVersionsOf(room.task), best.paperVersion).flatMap(
    ({ id, origin, ...item }) => {
      const outcome = outcomes.get(id) ?? { kind: "unanswered" };
      // More time may yet be given, so an unanswered question stays hidden until the room closes.
      if (!isClosed && (!isResponse(outcome) || outcome.kind === "late")) return [];
      const own = { ...item, outcome, isDropped: isDropped(room.rulings, id) };
      return disclosureOf(scene, id) === "key" ? own : withoutKey(own);
    },
  );
  const place = isClosed && best.sureScore > 0 && placesShown(room) > 0 ? rank() : undefined;
  const isOnBoard = place !== undefined && place <= placesShown(room);
  return {
    score: best.sureScore,
    outOf: outOf(room),
    rank: isOnBoard ? place : undefined,
    answers,
  };
}

export function viewPupil(scene: Scene, now: number): PupilView {
  const { room, seat, attempts } = scene;
  const latest = attempts.at(-1);
  return {
    room: faceOf(room, now),
    name: seat.name,
    seatCode: seat.seatCode,
    usesCard: seat.byCard && seat.code !== null,
    seconds: secondsFor(room.state, seat.extraTime),
    attempt: latest && ownAttempt(scene, latest, now),
    mayBegin: mayBegin(room.state, attempts, now),
    marks: ownMarks(scene),
  };
}
