import type { ReactElement, ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import { COLOURS } from "@/lib/simon/calls";
import type { Colour } from "@/lib/simon/calls";
import { Shape } from "./Pictures";
import pictures from "./Pictures.module.css";
import styles from "./Ring.module.css";

interface Props {
  /** Draws each pad. Without it, the ring is only a picture. */
  pad?: (colour: Colour) => ReactNode;
  lit?: Colour[];
  /** What the hub shows. */
  children?: ReactNode;
}

/** Four pads round a hub, 1em across. */
export function Ring({ pad, lit = [], children }: Props): ReactElement {
  const picture = (colour: Colour): ReactNode => (
    <span key={colour} className={styles.pad} data-colour={colour} data-lit={lit.includes(colour)}>
      <span className={styles.label}>
        <Shape name={colour} />
      </span>
    </span>
  );
  return (
    <span className={classes(styles.ring, pictures.coloured)}>
      <span className={styles.pads}>{COLOURS.map(pad ?? picture)}</span>
      <span className={styles.hub}>{children}</span>
    </span>
  );
}
