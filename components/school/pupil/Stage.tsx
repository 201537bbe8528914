import type { ReactElement, ReactNode } from "react";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { classes } from "@/components/ui/classes";
import styles from "./Stage.module.css";

interface Props {
  menu?: ReactNode;
  /** A round takes the whole screen, and has the menu on its own board. */
  isPlaying?: boolean;
  children: ReactNode;
}

export function Stage({ menu, isPlaying, children }: Props): ReactElement {
  return (
    <div data-theme="studio" className={classes(styles.stage, isPlaying && styles.playing)}>
      <header className={styles.tools}>
        {menu}
        <MuteSwitch />
      </header>
      <main className={styles.main}>{children}</main>
    </div>
  );
}
