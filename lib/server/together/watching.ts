import type { Seen } from "@/lib/play/game";
import type { Database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { waitingLines } from "@/lib/server/school/join/letting-in";
import { isOnline } from "@/lib/server/school/pupil/presence";
import { absentFrom } from "@/lib/server/school/room/pupils";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { viewScreen } from "@/lib/together/face";
import { checkingOf, sightOf, viewHost } from "@/lib/together/host-view";
import type { GameScene } from "@/lib/together/scene";
import type { Checking, HostView, ScreenView } from "@/lib/together/views";
import { findGame } from "./current";
import { settleGuesses } from "./guesses";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";

function look(db: Database, roomId: string, now: number, once: Once): [GameRoom, GameScene] | [] {
  const room = once("game", () => findGame(db, roomId, now));
  return room ? [room, once("scene", () => sceneOf(db, room, now))] : [];
}

/** Only a host is shown who is nearest before the reveal, so it is worked out when they look. */
function lookAsHost(db: Database, roomId: string, now: number): ReturnType<typeof look> {
  const room = findGame(db, roomId, now);
  if (room) unlessDiskIsFull(db, () => settleGuesses(db, room, now));
  return look(db, roomId, now, newOnce());
}

export function seenOnScreen(
  db: Database,
  roomId: string,
  now: number,
  once: Once,
): Seen<ScreenView> | undefined {
  const [room, scene] = look(db, roomId, now, once);
  return room && scene && { version: room.version, view: once("screen", () => viewScreen(scene)) };
}

/** With `isPublic`, the host's screen is also the big screen, and is told no key before its reveal. */
export function seenByHost(
  db: Database,
  roomId: string,
  isPublic: boolean,
  now: number,
  once: Once,
): Seen<HostView> | undefined {
  const [room, scene] = once("host", () => lookAsHost(db, roomId, now));
  if (!room || !scene) return undefined;
  const seats = everySeatIn(db, roomId);
  const codes = new Map(seats.map(({ playerId, seatCode }) => [playerId, seatCode]));
  const view = viewHost(
    scene,
    {
      projectorKey: room.projectorKey,
      isLocked: room.state.isLocked,
      absent: absentFrom(db, room, seats),
      waiting: waitingLines(db, room, now),
      playerOf: ({ playerId, name }) => ({
        playerId,
        name,
        seatCode: isPublic ? "" : (codes.get(playerId) ?? ""),
        isOnline: isOnline({ roomId, playerId }, now),
      }),
    },
    sightOf(room.game, isPublic),
    distance,
  );
  return { version: room.version, view };
}

/** A past question's answers, for marking it again. */
export function seenChecking(
  db: Database,
  roomId: string,
  questionId: string,
  isPublic: boolean,
  now: number,
  once: Once,
): Seen<Checking> | undefined {
  const [room, scene] = once("host", () => lookAsHost(db, roomId, now));
  const question =
    room && Object.hasOwn(room.game.questions, questionId)
      ? room.game.questions[questionId]
      : undefined;
  const view =
    room &&
    scene &&
    question &&
    checkingOf(scene, question, sightOf(room.game, isPublic), distance);
  return view && { version: room.version, view };
}
