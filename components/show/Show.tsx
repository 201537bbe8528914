"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { ReactElement } from "react";
import { usePlay } from "@/components/play/usePlay";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import { msUntilDue } from "@/components/show/due";
import type { Seen } from "@/lib/play/game";
import type { Seats } from "@/lib/play/seat";
import { countUnruled } from "@/lib/show/rulings";
import type { ShowMove } from "@/lib/show/show";
import type { ShowView } from "@/lib/show/view";
import { keptAnswerOf } from "./turn/kept-answer";
import { PairingOffers } from "./big-screen/PairingOffers";
import type { Invite } from "./big-screen/PairingOffers";
import { Finale, Halfway } from "./scores/ScoreScreens";
import styles from "./Screens.module.css";
import { Studio } from "./Studio";
import { TurnScreen } from "./turn/TurnScreen";

interface Props {
  playId: string;
  first: Seen<ShowView>;
  seats: Seats;
  invite: Invite;
}

export function Show({ playId, first, seats, invite }: Props): ReactElement {
  const play = usePlay<ShowMove, ShowView>(playId, first, msUntilDue);
  const { view, trouble } = play;
  const router = useRouter();
  const { hasControls } = view;
  useEffect(
    () => void (hasControls || router.replace(`/tv/${playId}`)),
    [hasControls, playId, router],
  );
  if (!hasControls) return <Studio scene="scores">{null}</Studio>;

  const isToldOnBoard = trouble === "reconnecting" && keptAnswerOf(play) !== undefined;
  const board = { scores: view.scores, seats };
  return (
    <>
      {view.stage === "round" && (
        <TurnScreen
          key={view.turn.index}
          playId={playId}
          play={play}
          turn={view.turn}
          seats={seats}
          offers={<PairingOffers playId={playId} invite={invite} look={play.look} />}
        />
      )}
      {view.stage === "scoreboard" && (
        <Halfway
          {...board}
          busy={play.pending.length > 0}
          onMoveOn={() => play.send({ type: "moveOn", step: view.step })}
        />
      )}
      {view.stage === "finished" && (
        <Finale {...board} playId={playId} unruled={countUnruled(view.turns)} />
      )}
      {trouble && !isToldOnBoard && <TroubleNotice trouble={trouble} className={styles.trouble} />}
    </>
  );
}
