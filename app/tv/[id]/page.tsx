import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { namedSeats } from "@/app/show/named-seats";
import { Words } from "@/app/words";
import { BigScreen } from "@/components/show/big-screen/BigScreen";
import { database } from "@/lib/server/database";
import { mayTakeControls, watchShow } from "@/lib/server/show/big-screens";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { findPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { takeBackControls } from "../actions";

export default async function BigScreenPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const [{ id }, deviceId] = [await props.params, await currentDevice()];
  const db = database();
  if (!findPlay(db, id, deviceId)) notFound();
  const first = watchShow(db, id, deviceId, playTime(db)) ?? redirect("/tv");
  return (
    <Words areas={["show", "round", "marking", "bigScreen"]}>
      <BigScreen
        key={id}
        playId={id}
        first={first}
        seats={await namedSeats(id)}
        withMaster={showPlays.state(db, id, playTime(db)).plan.withMaster ?? false}
        takeControls={mayTakeControls(db, id, deviceId) ? takeBackControls : undefined}
      />
    </Words>
  );
}
