import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { ChallengePage } from "@/components/mastermind/challenge/ChallengePage";
import { database } from "@/lib/server/database";
import { readChallenge, triesInProgress } from "@/lib/server/mastermind/mastermind";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { playTime } from "@/lib/server/play/heartbeat";
import { takeChallenge } from "../../actions";

export default async function Challenge(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const { setup, table } = readChallenge(database(), id) ?? notFound();
  const rows = table.map(({ playId, ...row }) => row);
  const deviceId = await currentDevice();
  const members = membersOn(database(), deviceId, playTime(database()));
  return (
    <ChallengePage
      challengeId={id}
      setup={setup}
      table={rows}
      begun={triesInProgress(database(), id, deviceId)}
      members={members}
      take={takeChallenge}
    />
  );
}
