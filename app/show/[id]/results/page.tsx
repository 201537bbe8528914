import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { namedSeats } from "@/app/show/named-seats";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Results } from "@/components/show/results/Results";
import { RulableResults } from "@/components/show/results/RulableResults";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { resultsOfShow } from "@/lib/server/family/results";
import { householdToPlayAgain } from "@/lib/server/show/shows";
import { currentDevice } from "@/lib/server/http/device-cookie";
import { findPlay } from "@/lib/server/play/devices";
import { playTime } from "@/lib/server/play/heartbeat";

export const generateMetadata = titled("results.title");

/** The scores are open to anybody with the address, which cannot be guessed. */
export default async function ResultsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const [deviceId, author] = [await currentDevice(), await currentAuthor()];
  const db = database();
  const play = findPlay(db, (await props.params).id, deviceId);
  if (play?.game !== "show") notFound();
  const now = playTime(db);
  const { isWhole, ...first } =
    resultsOfShow(db, play, author?.id, now) ?? redirect(`/show/${play.id}`);
  const game = {
    playId: play.id,
    playedAt: play.createdAt,
    isWhole,
    isAtHome: play.isAtHome,
    mayPlayAgain: householdToPlayAgain(db, play.id, deviceId, now) !== undefined,
    seats: await namedSeats(play.id),
  };
  return (
    <Words areas={["results", "show", "review", "marking"]}>
      {first.view.hasControls ? (
        <RulableResults key={play.id} {...game} first={first} />
      ) : (
        <Results {...game} view={first.view} />
      )}
    </Words>
  );
}
