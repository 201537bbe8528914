import { notFound, redirect } from "next/navigation";
import type { Seen } from "@/lib/game/game";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { findPlay } from "@/lib/server/devices";
import { missionPlays } from "@/lib/server/games";
import { playTime } from "@/lib/server/heartbeat";
import { pastGame } from "@/lib/server/history";
import { bestBeside, nameIn } from "@/lib/server/spacemaths";
import type { Child } from "@/lib/server/spacemaths";
import type { MissionResult } from "@/lib/spacemaths/results";
import type { MissionView } from "@/lib/spacemaths/view";

interface OwnMission {
  child: Child;
  seen: Seen<MissionView>;
  otherBest: number | undefined;
}

/** A mission is found by the device that flies it, and once it has landed by the whole household. */
export async function ownMission(playId: string): Promise<OwnMission> {
  const db = database();
  const deviceId = (await currentDevice()) ?? notFound();
  const play = findPlay(db, playId, deviceId);
  if (play?.game !== missionPlays.game.name) notFound();
  if (play.role !== "player" && !pastGame(db, deviceId, playId)) notFound();
  const now = playTime(db);
  const child = { deviceId, name: nameIn(db, playId) };
  const seen = missionPlays.look(db, playId, "player", now);
  return { child, seen, otherBest: bestBeside(db, playId, child, now) };
}

export async function finishedMission(
  playId: string,
): Promise<OwnMission & { result: MissionResult }> {
  const mission = await ownMission(playId);
  const { phase } = mission.seen.view;
  if (phase.name !== "finished") redirect(`/spacemaths/${playId}`);
  return { ...mission, result: phase.result };
}
