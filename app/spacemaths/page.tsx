import type { ReactElement } from "react";
import { LaunchPad } from "@/components/spacemaths/LaunchPad";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { playTime } from "@/lib/server/heartbeat";
import { membersOn } from "@/lib/server/members";
import { launch } from "./actions";

export default async function SpaceMathsPage(): Promise<ReactElement> {
  const [deviceId, db] = [await currentDevice(), database()];
  return <LaunchPad members={membersOn(db, deviceId, playTime(db))} launch={launch} />;
}
