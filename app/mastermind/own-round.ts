import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { findPlay } from "@/lib/server/play/devices";
import type { FoundPlay } from "@/lib/server/play/devices";

/** A MasterMind round, if this device is the one that plays it. */
export async function ownRound(playId: string): Promise<FoundPlay | undefined> {
  const deviceId = await currentDevice();
  const play = findPlay(database(), playId, deviceId);
  return play?.game === "mastermind" && play.role === "player" ? play : undefined;
}
