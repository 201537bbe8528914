import type { ReactElement, ReactNode } from "react";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { classes } from "@/components/ui/classes";
import styles from "./Stage.module.css";

interface Props {
  menu?: ReactNode;
  /** A round takes the whole screen, and has the menu on its own board. */
  isPlaying?: boolean;
  /** For a test: paper, and no sound. */
  isCalm?: boolean;
  children: ReactNode;
}

export function Stage({ menu, isPlaying, isCalm, children }: Props): ReactElement {
  return (
    <div
      data-theme={isCalm ? undefined : "studio"}
      className={classes(styles.stage, isPlaying && styles.playing, isCalm && styles.calm)}
    >
      <header className={styles.tools}>
        {menu}
        {!isCalm && <MuteSwitch />}
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
