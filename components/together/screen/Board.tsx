import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useWakeLock } from "@/components/play/useWakeLock";
import type { Way } from "@/components/school/projector/Invitation";
import { useWay } from "@/components/school/projector/useWay";
import { Icon } from "@/components/ui/Icon";
import type { ScreenView } from "@/lib/together/views";
import { Lights } from "./Art";
import styles from "./Board.module.css";
import { Heading } from "./Heading";
import { Stage } from "./Stage";
import { useHeldBreath } from "./useHeldBreath";

interface Props {
  view: ScreenView;
  seenAt: number | undefined;
  ways: Way[];
  isReconnecting?: boolean;
  /** Takes the stage's place, between the heading and the foot. It scrolls if it must. */
  overlay?: ReactNode;
  /** A strip at the foot, for the host's controls. */
  controls?: ReactNode;
}

/**
 * What the room sees. It fills the window, and has the page's `main`, its `h1`, the sound, the mute
 * switch, the full-screen button and the wake lock. It needs the areas `together` and `togetherBoard`.
 */
export function Board(props: Props): ReactElement {
  const { view, seenAt, ways, isReconnecting, overlay, controls } = props;
  const [t, chosen, isHeld] = [useTranslations(), useWay(ways), useHeldBreath(view)];
  useWakeLock(view.stage.name !== "podium");
  return (
    <div data-theme="dusk" className={styles.board}>
      <Lights areCrossed={isHeld} />
      <Heading view={view} address={chosen.address} />
      <main className={styles.main}>
        <div role="status" className={styles.states}>
          {view.isPaused && (
            <p>
              <Icon name="pause" /> {t("together.paused")}
            </p>
          )}
          {isReconnecting && (
            <p>
              <Icon name="offline" /> {t("togetherBoard.reconnecting")}
            </p>
          )}
        </div>
        <div className={styles.stage} hidden={!!overlay} aria-live="polite">
          <Stage
            key={view.step}
            view={view}
            seenAt={seenAt}
            isHeld={isHeld}
            chosen={chosen}
            origins={ways.map(({ origin }) => origin)}
          />
        </div>
        {overlay && <div className={styles.overlay}>{overlay}</div>}
        {controls && <div className={styles.controls}>{controls}</div>}
      </main>
    </div>
  );
}
