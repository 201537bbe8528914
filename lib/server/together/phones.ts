import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import { respondTo } from "@/lib/play/marks/responding";
import { markerFor } from "@/lib/play/round/marker";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce, newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { sheetPlays } from "@/lib/server/play/games";
import { examiner, markingIn } from "@/lib/server/school/kept/recalling";
import { isOnline, notePresence } from "@/lib/server/school/pupil/presence";
import type { Visit } from "@/lib/server/school/pupil/pupil-play";
import { countSeats, seatOn } from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { takesJoker } from "@/lib/together/entrants";
import { faceOfGame } from "@/lib/together/face";
import { stageOf, wasAsked } from "@/lib/together/game";
import type { GameQuestion } from "@/lib/together/game";
import { isGiven } from "@/lib/together/groups";
import { choicesFor, mayPickTeam, viewPhone } from "@/lib/together/phone-view";
import type { PhoneSeat } from "@/lib/together/phone-view";
import { TOGETHER } from "@/lib/together/plan";
import type { GameScene } from "@/lib/together/scene";
import type { PhoneMove, PhoneView } from "@/lib/together/views";
import { findGame, leadGame, noteInGame, regradeNearest } from "./current";
import { leadsFrom } from "./leaders";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { countLastWritten, sheetIdFor, sheetOf } from "./sheets";
import { enter, placeLatecomer } from "./teams";

/** More than a sheet can have. */
const VERSIONS_OF_SHEET = 10_000;

export type PhoneVisit = Omit<Visit, "locale">;

function seatOf(db: Database, { roomId, playerId, deviceId }: PhoneVisit): RoomSeat | undefined {
  const seat = seatOn(db, roomId, deviceId);
  return seat?.playerId === playerId ? seat : undefined;
}

/** Only a game of teams needs the other seats to know whom a player answers for. */
function entrantOf({ game, roster }: GameScene, seat: RoomSeat): PhoneSeat["entrant"] {
  if (!game.options.inTeams) return { ...seat, isTeam: false, members: [seat] };
  const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === seat.playerId;
  return roster().entrants.find((entrant) => isOwn(entrant) || entrant.members.some(isOwn));
}

/** A phone's view for a stream. With `once`, all that phones have in common is worked out once. */
export function seenOnPhone(
  db: Database,
  visit: PhoneVisit,
  now: number,
  once: Once,
): Seen<PhoneView> | undefined {
  const seat = seatOf(db, visit);
  const room = seat && once("game", () => findGame(db, visit.roomId, now));
  if (!seat || !room) return undefined;
  const scene = once("scene", () => sceneOf(db, room, now));
  const entrant = entrantOf(scene, seat);
  const sheet = entrant && sheetOf(db, room.id, entrant.playerId, now);
  const mayLead = !room.game.options.hasHost && leadsFrom(db, room, visit.deviceId);
  const view = viewPhone(
    scene,
    once("face", () => faceOfGame(scene)),
    { ...seat, entrant, sheet, mayLead },
  );
  // A player who changes team gets another sheet, but that is also an event in the room.
  return { version: room.version * VERSIONS_OF_SHEET + (sheet?.version ?? 0), view };
}

function lockIfAllIn(db: Database, room: GameRoom, question: GameQuestion, now: number): void {
  const { game } = room;
  if (question.isReopened || game.pausedAt !== undefined) return;
  const isPlain = !game.options.inTeams && !question.tied;
  if (
    isPlain &&
    countLastWritten(db, room.id, question.id) < countSeats(db, room.id) - game.onPaper.length
  )
    return;
  const answering = sceneOf(db, room, now)
    .outcomes(question)
    .filter(({ entrant }) => entrant.members.length > 0);
  if (answering.every(isGiven)) leadGame(db, room, { type: "next", step: game.step }, now);
}

function answer(
  db: Database,
  room: GameRoom,
  seat: RoomSeat,
  entrantId: string,
  move: Extract<PhoneMove, { type: "answer" }>,
  now: number,
): Refusal | undefined {
  const { game, state } = room;
  const { questionId, stamp, given } = move;
  const question = game.questions[questionId];
  // A question that the host has left and will come back to keeps what was on its way.
  if (!question?.wasOpened || question.tied?.includes(entrantId) === false) return undefined;
  const offered = choicesFor(game, question, seat.playerId);
  // Help may have been given or taken away while the answer was on its way.
  const choices =
    question.choices ?? (given.every((text) => offered?.includes(text)) ? offered : undefined);
  const asked = { ...question, choices };
  const marking = seat.forgiving ? "forgiving" : state.settings.marking;
  const graded = markingIn(db, room, () =>
    respondTo(asked, given, markerFor(asked, marking, examiner)),
  );
  if (!graded.ok && graded.refusal.code !== "emptyAnswer") return graded.refusal;
  const response = graded.ok ? graded.value : undefined;
  const isInGrace =
    question.status === "locked" && now < (question.lockedAt ?? 0) + TOGETHER.graceMs;
  const isInTime = !wasAsked(question) || isInGrace;
  if (!isInTime && !response) return undefined;
  const isOpen = question.status === "open";
  const ms =
    isOpen && !question.isReopened
      ? (game.pausedAt ?? now) - game.enteredAt
      : Number.MAX_SAFE_INTEGER;
  const event =
    response && !isInTime
      ? { type: "savedLate" as const, questionId, stamp, response }
      : { type: "saved" as const, questionId, stamp, ms, response };
  const known = sheetOf(db, room.id, entrantId, now)?.attemptId;
  const save = (attemptId: string): Refusal | undefined =>
    sheetPlays.advance(db, attemptId, "player", event, now).refusal;
  const refusal = known
    ? save(known)
    : transaction(db, () => save(sheetIdFor(db, room, entrantId, now)));
  if (isOpen) lockIfAllIn(db, room, question, now);
  if (isInGrace && question.isNearest) regradeNearest(db, room, question, now);
  return refusal;
}

function pickTeam(
  db: Database,
  room: GameRoom,
  scene: GameScene,
  seat: RoomSeat,
  move: Extract<PhoneMove, { type: "joinTeam" | "nameTeam" }>,
  now: number,
): Refusal | undefined {
  const { playerId } = seat;
  const isAlone = move.type === "joinTeam" && move.teamId === playerId;
  return transaction(db, () => {
    const made = move.type === "nameTeam" ? enter(db, room, move.name, "team", now) : undefined;
    if (made && !made.ok) return made.refusal;
    const teamId = made?.value.playerId ?? (move.type === "joinTeam" ? move.teamId : "");
    const isThere =
      made ||
      isAlone ||
      scene.roster().entrants.some((one) => one.isTeam && one.playerId === teamId);
    if (!isThere) return { code: "teamGone" };
    if (room.game.teamOf[playerId] === teamId) return undefined;
    return noteInGame(
      db,
      room,
      [...(made?.value.events ?? []), { type: "teamsSet", teamOf: { [playerId]: teamId } }],
      now,
      "player",
    );
  });
}

function make(
  db: Database,
  room: GameRoom,
  seat: RoomSeat,
  move: PhoneMove,
  now: number,
): Refusal | undefined {
  const { game } = room;
  const scene = sceneOf(db, room, now);
  const playerId = entrantOf(scene, seat)?.playerId;
  if (move.type === "answer")
    return playerId ? answer(db, room, seat, playerId, move, now) : undefined;
  if (move.type !== "playJoker")
    return mayPickTeam(game, !!playerId) ? pickTeam(db, room, scene, seat, move, now) : undefined;
  if (!playerId || game.jokers[playerId] !== undefined) return undefined;
  if (!takesJoker(game, move.round, false)) return { code: "jokerTooLate" };
  return noteInGame(db, room, [{ type: "jokerSet", playerId, round: move.round }], now, "player");
}

/** A phone's request: a look, or a move, which is on disk by the time that this returns. */
export function visitGame(
  db: Database,
  visit: PhoneVisit,
  move: PhoneMove | undefined,
  now: number,
): Seen<PhoneView> | undefined {
  const seat = seatOf(db, visit);
  const room = seat && findGame(db, visit.roomId, now);
  if (!seat || !room) return undefined;
  const { game } = room;
  const needsTeam =
    game.areTeamsDealt &&
    stageOf(game).name !== "podium" &&
    !entrantOf(sceneOf(db, room, now), seat);
  if (needsTeam) placeLatecomer(db, room, seat.playerId, now);
  const refusal = move && make(db, room, seat, move, now);
  if (move || !isOnline(visit, now)) announce(room.id, "watchers");
  notePresence(visit, undefined, now);
  const seen = seenOnPhone(db, visit, now, newOnce());
  return seen && refusal ? { ...seen, refusal } : seen;
}
