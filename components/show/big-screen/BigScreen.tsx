"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useFollow } from "@/components/sync/useFollow";
import { useServedAgainIfGone } from "@/components/sync/useServedAgainIfGone";
import { useCall } from "@/components/sync/useCall";
import { useWakeLock } from "@/components/play/useWakeLock";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { msUntilDue } from "@/components/show/due";
import type { Seen } from "@/lib/play/game";
import type { Seats } from "@/lib/play/seat";
import type { BigScreenView } from "@/lib/show/pairing";
import { Finale, Halfway } from "@/components/show/scores/ScoreScreens";
import styles from "@/components/show/Screens.module.css";
import { WatchedTurn } from "./WatchedTurn";

interface Props {
  playId: string;
  first: Seen<BigScreenView>;
  seats: Seats;
  /** The controls are a question master's, and come with the answers. */
  withMaster: boolean;
  /** Absent on a device that was only let in to watch. */
  takeControls: ((playId: string) => Promise<void>) | undefined;
}

/** A show that is played on another device, followed live. */
export function BigScreen({ playId, first, seats, withMaster, takeControls }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const watched = useFollow(`/api/shows/${playId}`, first, { dueMs: msUntilDue });
  const { call, pending, failure } = useCall();
  const [isAsking, setAsking] = useState(false);
  const { view, trouble } = watched;
  const isGone = trouble === "notFound";
  // A screen follows to the next show, unless it was opened on this unfinished one on purpose.
  const isLeftBehind =
    view.nextId && (view.stage === "finished" || view.nextId !== first.view.nextId);
  const onward = isLeftBehind && `/tv/${view.nextId}`;
  useEffect(() => void (onward && router.replace(onward)), [onward, router]);
  useServedAgainIfGone(trouble);
  useWakeLock(view.stage !== "finished");

  const take = (): void => takeControls && call(() => takeControls(playId));
  const board = { scores: view.scores, seats };
  return (
    <>
      {view.stage === "round" && (
        <WatchedTurn
          key={view.turn.index}
          watched={watched}
          turn={view.turn}
          seat={seats[view.turn.playerId]}
        />
      )}
      {view.stage === "scoreboard" && <Halfway {...board} />}
      {view.stage === "finished" && <Finale {...board} />}
      {takeControls && (
        <Button
          tone="quiet"
          className={styles.takeControls}
          aria-disabled={pending}
          onClick={() => (withMaster ? setAsking(true) : take())}
        >
          {t("bigScreen.controls.confirm")}
        </Button>
      )}
      {isAsking && (
        <Dialog title={t("bigScreen.controls.question")} onClose={() => setAsking(false)}>
          <p>{t("bigScreen.controls.showsAnswers")}</p>
          <DialogButtons>
            <Button data-autofocus onClick={() => setAsking(false)}>
              {t("common.cancel")}
            </Button>
            <Button tone="primary" aria-disabled={pending} onClick={take}>
              {t("bigScreen.controls.confirm")}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
      {(failure || (trouble && !isGone)) && (
        <Notice tone="warn" className={styles.trouble}>
          {trouble ? t("bigScreen.reconnecting") : failure}
        </Notice>
      )}
    </>
  );
}
