"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Way } from "@/components/school/projector/Invitation";
import { Board } from "@/components/together/screen/Board";
import { Dialog } from "@/components/ui/Dialog";
import { setPageCookie } from "@/components/ui/page-cookie";
import type { Seen } from "@/lib/play/game";
import { hostPath, SCREEN_USE_COOKIE } from "@/lib/together/screen-use";
import type { ScreenUse } from "@/lib/together/screen-use";
import type { HostView } from "@/lib/together/views";
import { Arrivals } from "./Arrivals";
import { AskDialog } from "./AskDialog";
import { Blanks } from "./Blanks";
import { Controls } from "./Controls";
import type { HostDialog } from "./Controls";
import { Desk } from "./Desk";
import { EndDialog } from "./EndDialog";
import styles from "./Host.module.css";
import { Marking } from "./Marking";
import { OtherScreens } from "./OtherScreens";
import type { Invite } from "./OtherScreens";
import { Players } from "./Players";
import { RemarkDialog } from "./RemarkDialog";
import { ScreenChoice } from "./ScreenChoice";
import { HostContext, useFollowedGame } from "./useHost";

/** By another day the laptop may be plugged into a projector, so the host is asked again. */
const CHOICE_SECONDS = 12 * 60 * 60;

interface Props {
  roomId: string;
  first: Seen<HostView>;
  /** Undefined until the host has said, on this device. */
  use: ScreenUse | undefined;
  isOwner: boolean;
  ways: Way[];
  invite: Invite;
}

/** Key it by whether it is private, so that nothing from a private screen outlasts the change. */
export function HostPage({ roomId, first, use, isOwner, ways, invite }: Props): ReactElement {
  const t = useTranslations("togetherHost");
  const router = useRouter();
  const host = useFollowedGame(roomId, use === "private", first);
  const { view, seenAt, trouble, isPrivate } = host;
  const { stage, options } = view.screen;
  const [dialog, open] = useState<HostDialog>();
  const [hasChosen, setChosen] = useState(use !== undefined);
  const close = (): void => open(undefined);

  // The server knows whether this device has lost the controls, been signed out or lost the game.
  const isTurnedAway = trouble === "notFound" || trouble === "signedOut";
  useEffect(() => {
    if (isTurnedAway) router.refresh();
  }, [isTurnedAway, router]);

  function choose(chosen: ScreenUse): void {
    setPageCookie(SCREEN_USE_COOKIE, chosen, hostPath(roomId), CHOICE_SECONDS);
    setChosen(true);
    if ((chosen === "private") !== isPrivate) router.refresh();
  }

  const choice = options.hasHost && <ScreenChoice choose={choose} />;
  const screens = (
    <>
      {choice}
      <OtherScreens invite={invite} />
    </>
  );
  const arrivals = <Arrivals openPlayers={() => open("players")} />;
  const controls = (
    <Controls
      isOwner={isOwner}
      open={open}
      aside={!isPrivate && arrivals}
      onNext={() => hasChosen || choose("shared")}
    />
  );
  const checking = options.hasHost ? view.checking : undefined;
  const isAskedWho = stage.name === "lobby" || (!hasChosen && stage.name !== "podium");
  return (
    <HostContext value={host}>
      {isPrivate ? (
        <Desk {...{ ways, screens, arrivals, controls }} />
      ) : (
        <Board
          view={view.screen}
          seenAt={seenAt}
          ways={ways}
          overlay={
            stage.name === "checking" && checking ? (
              <div className={styles.overlay}>
                <Marking checking={checking} />
              </div>
            ) : undefined
          }
          controls={
            <div className={styles.underBoard}>
              {isAskedWho && choice}
              {stage.name === "reveal" && checking && <Blanks checking={checking} isStrip />}
              {controls}
            </div>
          }
        />
      )}
      <div data-theme="dusk">
        {dialog === "players" && (
          <Dialog title={t("players.title")} onClose={close}>
            <Players />
          </Dialog>
        )}
        {dialog === "screens" && (
          <Dialog title={t("screens.title")} onClose={close} wide>
            {screens}
          </Dialog>
        )}
        {dialog === "ask" && <AskDialog onClose={close} />}
        {dialog === "remark" && <RemarkDialog onClose={close} />}
        {dialog === "end" && <EndDialog onClose={close} />}
      </div>
    </HostContext>
  );
}
