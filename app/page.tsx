import type { ReactElement } from "react";
import { Home } from "@/components/family/home/Home";
import { FocusKeeper } from "@/components/ui/FocusKeeper";
import { database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/family/household/members";
import { unfinishedNights } from "@/lib/server/family/night/unfinished";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { unfinishedPlays } from "@/lib/server/play/devices";
import { playTime } from "@/lib/server/play/heartbeat";
import { seatsHandedBack } from "@/lib/server/school/join/handed-back";
import { unfinishedSeats } from "@/lib/server/school/join/held-seats";
import { dismissGame } from "./actions";
import { takeNightControls } from "./together/night-actions";

export default async function HomePage(): Promise<ReactElement> {
  const [db, deviceId] = [database(), await currentDevice()];
  const unfinished = [
    ...unfinishedNights(db, deviceId, playTime(db)),
    ...unfinishedPlays(db, deviceId),
  ];
  const seats = unfinishedSeats(db, deviceId, playTime(db));
  const members = membersOn(db, deviceId, playTime(db));
  return (
    <>
      {" "}
      <Home
        t={await currentTranslator()}
        unfinished={unfinished}
        seats={seats}
        handedBack={seatsHandedBack(db, deviceId, playTime(db))}
        members={members}
        dismiss={dismissGame}
        takeControls={takeNightControls}
      />
      <FocusKeeper />
    </>
  );
}
