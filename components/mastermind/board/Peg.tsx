import type { CSSProperties, ReactElement } from "react";
import { classes } from "@/components/ui/classes";
import { HOLES } from "@/lib/mastermind/code";
import type { Pegs } from "@/lib/mastermind/code";
import { COLOURS } from "./colours";
import styles from "./Peg.module.css";

/** A domed peg, or with no colour an empty hole. It is as wide as `--peg`. */
export function Peg({ colour, drops }: { colour: number | null; drops?: boolean }): ReactElement {
  const look = colour === null ? undefined : COLOURS[colour];
  if (!look) return <span className={styles.hole} />;
  return (
    <span
      key={colour}
      className={classes(styles.peg, drops && styles.drops)}
      style={{ "--fill": look.fill } as CSSProperties}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={look.symbol} fill={look.ink} />
      </svg>
    </span>
  );
}

/** Black first and then white, whichever holes they stand for. */
export function KeyPegs({ black, white }: Pegs): ReactElement {
  return (
    <span className={styles.keys}>
      {Array.from({ length: HOLES }, (_, at) => (
        <i
          key={at}
          className={at < black ? styles.black : at < black + white ? styles.white : undefined}
        />
      ))}
    </span>
  );
}
