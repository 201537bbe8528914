"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { usePlay } from "@/components/game/usePlay";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/game/game";
import type { Seats } from "@/lib/game/seat";
import { countUnruled } from "@/lib/show/rulings";
import type { ShowMove } from "@/lib/show/show";
import type { ShowView } from "@/lib/show/view";
import { keptAnswerOf } from "./kept-answer";
import { Finale, Halfway } from "./ScoreScreens";
import styles from "./Screens.module.css";
import { TurnScreen } from "./TurnScreen";

interface Props {
  playId: string;
  first: Seen<ShowView>;
  seats: Seats;
}

export function Show({ playId, first, seats }: Props): ReactElement {
  const t = useTranslations();
  const play = usePlay<ShowMove, ShowView>(playId, first);
  const { view, trouble } = play;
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
      {trouble && !isToldOnBoard && (
        <Notice tone="warn" className={styles.trouble}>
          {trouble === "reconnecting" || trouble === "failing"
            ? t(`round.${trouble}`)
            : t(`common.requests.${trouble}`)}
        </Notice>
      )}
    </>
  );
}
