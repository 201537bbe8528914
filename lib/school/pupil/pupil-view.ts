import type { Locale } from "@/lib/i18n/locales";
import { revealAll } from "@/lib/play/round/view";
import type { Revealed } from "@/lib/play/round/view";
import type { MissionState } from "@/lib/spacemaths/state";
import { viewMission } from "@/lib/spacemaths/view";
import { viewAttempt } from "./attempt";
import type { Attempt } from "./attempt";
import { faceOf, placesShown, secondsFor } from "@/lib/school/room/face";
import type { NamedRoom } from "@/lib/school/room/face";
import { markBest, outOf, tallyOf } from "@/lib/school/results/marks";
import type { HandedPaper } from "@/lib/school/results/marks";
import { questionsOf } from "@/lib/school/room/questions";
import { phaseOf } from "@/lib/school/room/room";
import type { Room } from "@/lib/school/room/room";
import { rulingOn } from "@/lib/school/results/rulings";
import type { OwnAttempt, OwnMarks, PupilView } from "@/lib/school/room/views";

export interface PlayedAttempt extends HandedPaper {
  number: number;
  isFinished: boolean;
  play: { kind: "quiz"; state: Attempt } | { kind: "mission"; state: MissionState };
}

interface Scene {
  room: NamedRoom;
  /** `code` is null for a pupil who is on no class list. */
  seat: { name: string; code: string | null; seatCode: string; extraTime: boolean };
  attempts: PlayedAttempt[];
  /** Needs the whole class's marks, so it is asked only of a closed room. */
  rank: () => number | undefined;
  locale: Locale;
}

export function mayBegin(room: Room, attempts: PlayedAttempt[], now: number): boolean {
  const isLeft = attempts.length < (room.settings.homework?.attempts ?? 1);
  return phaseOf(room, now) === "open" && isLeft && attempts.every(({ isFinished }) => isFinished);
}

function isRevealing({ settings, closedAt }: Room): boolean {
  return settings.reveal === "atOnce" || closedAt !== undefined;
}

/**
 * Whether a missed answer may be shown: only once it can earn this pupil nothing. Somebody who is on
 * no class list may have another seat under another name, and so waits until the room has closed.
 */
function showsKey({ room: { state: room }, seat, attempts }: Scene): boolean {
  if (room.closedAt !== undefined || room.task.kind === "mission") return true;
  return seat.code !== null && attempts.length >= (room.settings.homework?.attempts ?? 1);
}

const NO_KEY = { answer: "", note: "" };

/** The reason for a wrong verdict goes too, since it says something of the answer. */
function withoutKey(revealed: Revealed): Revealed {
  const { outcome } = revealed;
  if (outcome.kind !== "answered" || outcome.verdict !== "wrong") return revealed;
  const rule = outcome.rule === "ruling" ? outcome.rule : "";
  return { ...revealed, ...NO_KEY, outcome: { ...outcome, rule } };
}

/** The answer just given, with the verdict that the teacher's ruling makes of it. */
function justAnswered({ rulings }: Room, { round }: Attempt): Revealed | undefined {
  const [question, outcome] = [round.questions[round.outcomes.length - 1], round.outcomes.at(-1)];
  if (!question || outcome?.kind !== "answered") return undefined;
  const [revealed] = revealAll({ ...round, questions: [question], outcomes: [outcome] });
  const counts = rulingOn(rulings, question.id, outcome.typed);
  if (!revealed || counts === undefined || counts === (outcome.verdict !== "wrong"))
    return revealed;
  const verdict = counts ? "accepted" : "wrong";
  return { ...revealed, outcome: { ...outcome, verdict, close: false, rule: "ruling" } };
}

function ownAttempt(scene: Scene, attempt: PlayedAttempt, now: number): OwnAttempt {
  const room = scene.room.state;
  const { attemptId: id, number, isFinished, play } = attempt;
  if (play.kind === "mission") {
    return { id, number, isFinished, kind: "mission", mission: viewMission(play.state, now) };
  }
  const { score, answered, hasLate } = tallyOf(room, attempt);
  const round = viewAttempt(play.state, now);
  const { offlineMs } = play.state;
  const quiz = { id, number, isFinished, kind: "quiz", answered, hasLate, offlineMs } as const;
  if (!isRevealing(room)) return { ...quiz, round, score: undefined };
  const latest = justAnswered(room, play.state);
  const previous = round.previous ?? (showsKey(scene) ? latest : latest && withoutKey(latest));
  return { ...quiz, round: { ...round, score, previous }, score };
}

function ownMarks(scene: Scene): OwnMarks | undefined {
  const [room, { attempts, rank, locale }] = [scene.room.state, scene];
  const isOver = isRevealing(room) && attempts.every(({ isFinished }) => isFinished);
  const best = isOver ? markBest(room, attempts) : undefined;
  if (!best) return undefined;
  const isClosed = room.closedAt !== undefined;
  const answers = questionsOf(room, locale).flatMap((question, at) => {
    const { text, picture, language, answer, note, isDropped } = question;
    const cell = best.cells[at];
    // More time may yet be given, so what is unanswered keeps its answer until the room closes.
    const isShown = cell && (isClosed || cell.kind === "right" || cell.kind === "wrong");
    if (!isShown) return [];
    const key = cell.kind === "right" || showsKey(scene) ? { answer, note } : NO_KEY;
    return { text, picture, language, ...key, isDropped, cell };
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
