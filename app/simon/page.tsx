import type { ReactElement } from "react";
import { Entrance } from "@/components/simon/Entrance";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/device-cookie";
import { simonBests } from "@/lib/server/simon";
import { start } from "./actions";

export default async function SimonPage(props: {
  searchParams: Promise<{ choose?: string }>;
}): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const { choose } = await props.searchParams;
  return (
    <Entrance asks={choose === undefined} bests={simonBests(database(), deviceId)} start={start} />
  );
}
