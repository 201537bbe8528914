import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Mastermind } from "@/components/mastermind/Mastermind";
import { isSeatOpen } from "@/lib/mastermind/results";
import { database } from "@/lib/server/database";
import { challengeOf, entriesIn, recordsFor } from "@/lib/server/mastermind/mastermind";
import { storedSetup } from "@/lib/server/mastermind/mastermind-setup";
import { membersOn } from "@/lib/server/family/household/members";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { mastermindPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { signRound, startWithSetup, takeChallenge, takeSeat } from "../actions";
import { ownRound } from "../own-round";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ opening?: string }>;
}

export default async function RoundPage({ params, searchParams }: Props): Promise<ReactElement> {
  const { id } = (await ownRound((await params).id)) ?? notFound();
  const db = database();
  const first = mastermindPlays.look(db, id, "player", playTime(db));
  const challengeId = challengeOf(db, id);
  const entries = entriesIn(db, challengeId);
  return (
    <Mastermind
      key={id}
      round={{
        playId: id,
        challengeId,
        name: entries.find(({ playId }) => playId === id)?.name,
        namesTried: entries.flatMap(({ name }) => name ?? []),
        members: membersOn(db, await currentDevice(), playTime(db)),
        isSeatOpen: isSeatOpen(entries, id),
        stored: await storedSetup(),
        ...recordsFor(db, id, first.view.setup),
      }}
      first={first}
      afterOpening={(await searchParams).opening !== undefined}
      actions={{ startWithSetup, takeChallenge, signRound, takeSeat }}
    />
  );
}
