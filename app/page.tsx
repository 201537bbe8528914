import type { ReactElement } from "react";
import { Home } from "@/components/home/Home";
import { FocusKeeper } from "@/components/ui/FocusKeeper";
import { database } from "@/lib/server/database";
import { membersOn } from "@/lib/server/households/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { currentTranslator } from "@/lib/server/locale";
import { unfinishedPlays } from "@/lib/server/plays/devices";
import { playTime } from "@/lib/server/plays/heartbeat";
import { unfinishedSeats } from "@/lib/server/rooms/held-seats";
import { dismissGame } from "./actions";

export default async function HomePage(): Promise<ReactElement> {
  const [db, deviceId] = [database(), await currentDevice()];
  const unfinished = unfinishedPlays(db, deviceId);
  const seats = unfinishedSeats(db, deviceId, playTime(db));
  const members = membersOn(db, deviceId, playTime(db));
  return (
    <>
      {" "}
      <Home
        t={await currentTranslator()}
        unfinished={unfinished}
        seats={seats}
        members={members}
        dismiss={dismissGame}
      />
      <FocusKeeper />
    </>
  );
}
