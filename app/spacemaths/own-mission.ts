import { notFound, redirect } from "next/navigation";
import type { Seen } from "@/lib/play/game";
import { database } from "@/lib/server/database";
import { bestBeside, nameIn } from "@/lib/server/spacemaths/spacemaths";
import type { Child } from "@/lib/server/spacemaths/spacemaths";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { findPlay } from "@/lib/server/play/devices";
import { missionPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { seatsOf } from "@/lib/server/play/players";
import type { MissionResult } from "@/lib/spacemaths/results";
import type { MissionView } from "@/lib/spacemaths/view";

interface OwnMission {
  child: Child;
  playerId: string | undefined;
  seen: Seen<MissionView>;
  otherBest: number | undefined;
}

/** A mission is found only by the devices of its household. */
export async function ownMission(playId: string): Promise<OwnMission> {
  const db = database();
  const deviceId = (await currentDevice()) ?? notFound();
  const play = findPlay(db, playId, deviceId);
  if (play?.game !== missionPlays.game.name || play.role !== "player") notFound();
  const now = playTime(db);
  const child = { deviceId, name: nameIn(db, playId) };
  const seen = missionPlays.look(db, playId, "player", now);
  const [playerId] = Object.keys(seatsOf(db, playId));
  return { child, playerId, seen, otherBest: bestBeside(db, playId, child, now) };
}

export async function finishedMission(
  playId: string,
): Promise<OwnMission & { result: MissionResult }> {
  const mission = await ownMission(playId);
  const { phase } = mission.seen.view;
  if (phase.name !== "finished") redirect(`/spacemaths/${playId}`);
  return { ...mission, result: phase.result };
}
