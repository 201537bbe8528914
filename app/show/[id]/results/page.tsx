import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { namedSeats } from "@/app/show/named-seats";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Results } from "@/components/show/Results";
import { RulableResults } from "@/components/show/RulableResults";
import { database } from "@/lib/server/database";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { findPlay } from "@/lib/server/plays/devices";
import { showPlays } from "@/lib/server/plays/games";
import { playTime } from "@/lib/server/plays/heartbeat";

export const generateMetadata = titled("results.title");

/** Open to anybody with the address, which cannot be guessed and outlasts any cookie. */
export default async function ResultsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const deviceId = await currentDevice();
  const db = database();
  const play = findPlay(db, (await props.params).id, deviceId);
  if (play?.game !== "show") notFound();
  const role = play.role ?? "screen";
  const { version, view } = showPlays.look(db, play.id, role, playTime(db));
  if (view.stage !== "finished") redirect(`/show/${play.id}`);
  const game = { playId: play.id, playedAt: play.createdAt, seats: await namedSeats(play.id) };
  return (
    <Words areas={["results", "show", "round", "marking"]}>
      {!view.hasControls ? (
        <Results {...game} view={view} />
      ) : (
        <RulableResults key={play.id} {...game} first={{ version, view }} />
      )}
    </Words>
  );
}
