import type { ReactElement } from "react";
import { LaunchPad } from "@/components/spacemaths/launch-pad/LaunchPad";
import { FocusKeeper } from "@/components/ui/FocusKeeper";
import { database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
import { launch } from "./actions";

export default async function SpaceMathsPage(): Promise<ReactElement> {
  const [deviceId, db] = [await currentDevice(), database()];
  return (
    <>
      <LaunchPad members={membersOn(db, deviceId, playTime(db))} launch={launch} />
      <FocusKeeper />
    </>
  );
}
