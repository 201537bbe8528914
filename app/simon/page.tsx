import type { ReactElement } from "react";
import { Entrance } from "@/components/simon/entrance/Entrance";
import { UnsentTurns } from "@/components/simon/UnsentTurns";
import { database } from "@/lib/server/database";
import { simonBests, unfinishedSimons } from "@/lib/server/simon/simon";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
import { start } from "./actions";

export default async function SimonPage(props: {
  searchParams: Promise<{ choose?: string }>;
}): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const { choose } = await props.searchParams;
  const db = database();
  const players = membersOn(db, deviceId, playTime(db)).map((member) => ({
    ...member,
    bests: simonBests(db, deviceId, undefined, member.playerId),
  }));
  return (
    <>
      <Entrance
        asks={choose === undefined}
        bests={simonBests(db, deviceId)}
        players={players}
        start={start}
      />
      {unfinishedSimons(db, deviceId).map((id) => (
        <UnsentTurns key={id} playId={id} />
      ))}
    </>
  );
}
