import { notFound, redirect } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Certificates } from "@/components/family/history/Certificates";
import { database } from "@/lib/server/database";
import { findPlay } from "@/lib/server/play/devices";
import { showPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { seatsOf } from "@/lib/server/play/players";
import { scoresOf, winnersOf } from "@/lib/show/scores";

export const generateMetadata = titled("history.certificate.title");

/** Open to anybody with the address, as the scores are. It holds no question. */
export default async function CertificatePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const db = database();
  const play = findPlay(db, id, undefined);
  if (play?.game !== "show") notFound();
  if (play.standing !== "finished") redirect(`/show/${id}`);
  const scores = scoresOf(showPlays.state(db, id, playTime(db)));
  if (scores.length > 1 && winnersOf(scores).length === 0) redirect(`/show/${id}/results`);
  return (
    <Words areas={["history"]}>
      <Certificates playId={id} playedAt={play.createdAt} scores={scores} seats={seatsOf(db, id)} />
    </Words>
  );
}
