import type { ReactElement } from "react";
import { Mission } from "@/components/spacemaths/mission/Mission";
import { launch } from "../actions";
import { ownMission } from "../own-mission";

export default async function MissionPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { child, playerId, seen, otherBest } = await ownMission(id);
  return (
    <Mission
      key={id}
      first={seen}
      flight={{ playId: id, playerId, name: child.name, otherBest, launch }}
    />
  );
}
