import { startNight } from "@/lib/server/family/night/starting";
import { USUAL_OPTIONS } from "@/lib/together/plan";
import type { TogetherOptions } from "@/lib/together/plan";
import { ScratchRoom } from "./room";
import { accepted, scratchDevice } from "./school-scene";
import type { Scene, ScratchDevice } from "./school-scene";
import { ScratchGame, ScratchPhone } from "./together";

export interface SeatedGame {
  game: ScratchGame;
  id: string;
  projectorKey: string;
  /** Cleo and Dev. */
  players: (ScratchDevice & { phone: ScratchPhone })[];
}

function seated(game: ScratchGame, { text }: Scene, devices: ScratchDevice[]): SeatedGame {
  const { room } = game;
  const players = ["Cleo", "Dev"].map((name, at) => {
    const { cookie, deviceId } = devices[at] ?? scratchDevice();
    const { playerId } = room.join(text(name), deviceId);
    return { cookie, deviceId, phone: new ScratchPhone(game, playerId, deviceId) };
  });
  return { game, id: room.id, projectorKey: room.current.projectorKey, players };
}

/** For tests: a teacher's game on one quiz, in its lobby. */
export function scratchLesson(
  scene: Scene,
  quizId: string,
  options: Partial<TogetherOptions> = {},
  devices: ScratchDevice[] = [],
): SeatedGame {
  const { db, authorId, now, text } = scene;
  const plan = { quizIds: [quizId], count: 100, options: { ...USUAL_OPTIONS, ...options } };
  const task = { kind: "together" as const, ...plan };
  const room = new ScratchRoom(db, authorId, { name: text("Lesson"), task }, [], now);
  return seated(ScratchGame.of(room), scene, devices);
}

/** The same for a quiz night, which the scene's device has started. */
export function scratchNight(
  scene: Scene,
  quizId: string,
  options: Partial<TogetherOptions> = {},
  devices: ScratchDevice[] = [],
): SeatedGame {
  const { db, now, text } = scene;
  const plan = { quizIds: [quizId], count: 10, options: { ...USUAL_OPTIONS, ...options } };
  const id = accepted(startNight(db, { ...plan, name: text("Night") }, scene, now));
  return seated(ScratchGame.of(ScratchRoom.withId(db, id, now)), scene, devices);
}
