import type { ReactElement } from "react";
import { Icon } from "@/components/ui/Icon";
import { pressMs } from "@/lib/simon/phases";
import type { TurnPhase } from "@/lib/simon/phases";
import { callsNow } from "@/lib/simon/rules";
import type { SimonState } from "@/lib/simon/rules";
import { CallPicture, Drawing } from "./Pictures";
import styles from "./Simon.module.css";

/** What to do now, in a picture, and how long is left to do it. */
export function Hub({ state, phase }: { state: SimonState; phase: TurnPhase }): ReactElement {
  if (phase.name === "verdict") {
    return (
      <span className={state.miss ? styles.miss : styles.right}>
        <Icon name={state.miss ? "cross" : "check"} />
      </span>
    );
  }
  if (phase.name !== "answering") return <Drawing name="eye" />;

  const [call] = callsNow(state);
  const ms = pressMs(state);
  return (
    <>
      {state.setup.mode === "listen" && call ? (
        <CallPicture {...call} />
      ) : (
        <span className={styles.yourTurn}>
          <Drawing name="finger" />
          <small>
            {phase.presses.length} / {state.turn + 1}
          </small>
        </span>
      )}
      {ms !== undefined && (
        <span className={styles.timeLeft} key={phase.presses.length}>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <circle
              cx="50"
              cy="50"
              r="48"
              pathLength="1"
              style={{ animationDuration: `${ms}ms` }}
            />
          </svg>
        </span>
      )}
    </>
  );
}
