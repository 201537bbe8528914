import type { Refusal } from "@/lib/common/result";
import type { Seen } from "@/lib/play/game";
import type { Database } from "@/lib/server/database";
import { announce, newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { aliasesOf } from "@/lib/server/play/aliases";
import { isOnline, notePresence } from "@/lib/server/school/pupil/presence";
import type { Visit } from "@/lib/server/school/pupil/pupil-play";
import { seatOn } from "@/lib/server/school/room/room-seats";
import type { RoomSeat, ShownSeat } from "@/lib/server/school/room/room-seats";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { takesJoker } from "@/lib/together/entrants";
import { faceOfGame } from "@/lib/together/face";
import { stageOf } from "@/lib/together/game";
import { mayPickTeam, viewPhone } from "@/lib/together/phone-view";
import type { PhoneSeat } from "@/lib/together/phone-view";
import type { GameScene } from "@/lib/together/scene";
import type { PhoneMove, PhoneView } from "@/lib/together/views";
import { takeAnswer } from "./answering";
import { findGame, noteInGame } from "./current";
import { leadsFrom } from "./leaders";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { sheetOf } from "./sheets";
import { pickTeam, placeLatecomer } from "./teams";

/** More than a sheet can have. */
const VERSIONS_OF_SHEET = 10_000;

export type PhoneVisit = Omit<Visit, "locale">;

function seatOf(db: Database, { roomId, playerId, deviceId }: PhoneVisit): ShownSeat | undefined {
  const seat = seatOn(db, roomId, deviceId);
  // A guest's page keeps using the guest's id after the teacher has merged them with a pupil.
  const isTheirs =
    seat && (seat.playerId === playerId || aliasesOf(db, seat.playerId).includes(playerId));
  return isTheirs ? seat : undefined;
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
    { ...seat, usesCard: seat.byCard && seat.code !== null, entrant, sheet, mayLead },
  );
  // A player who changes team gets another sheet, but that is also an event in the room.
  return { version: room.version * VERSIONS_OF_SHEET + (sheet?.version ?? 0), view };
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
    return playerId ? takeAnswer(db, room, seat, playerId, move, now) : undefined;
  if (move.type !== "playJoker")
    return mayPickTeam(game, !!playerId) ? pickTeam(db, room, seat.playerId, move, now) : undefined;
  if (!playerId || game.jokers[playerId] !== undefined) return undefined;
  if (!takesJoker(game, move.round, false)) return { code: "jokerTooLate" };
  return noteInGame(db, room, [{ type: "jokerSet", playerId, round: move.round }], now, "player");
}

/** The game, once a player whom it deals to a team has been given one. */
function gameFor(db: Database, roomId: string, seat: RoomSeat, now: number): GameRoom | undefined {
  const room = findGame(db, roomId, now);
  if (!room?.game.areTeamsDealt || stageOf(room.game).name === "podium") return room;
  if (entrantOf(sceneOf(db, room, now), seat)) return room;
  unlessDiskIsFull(db, () => placeLatecomer(db, room, seat.playerId, now));
  return findGame(db, roomId, now);
}

/** A phone's request: a look, or a move, which is on disk by the time that this returns. */
export function visitGame(
  db: Database,
  visit: PhoneVisit,
  move: PhoneMove | undefined,
  now: number,
): Seen<PhoneView> | undefined {
  const seat = seatOf(db, visit);
  const room = seat && gameFor(db, visit.roomId, seat, now);
  if (!seat || !room) return undefined;
  const refusal = move && make(db, room, seat, move, now);
  const held = { roomId: room.id, playerId: seat.playerId };
  if (move || !isOnline(held, now)) announce(room.id, "watchers");
  notePresence(held, undefined, now);
  const seen = seenOnPhone(db, visit, now, newOnce());
  return seen && refusal ? { ...seen, refusal } : seen;
}
