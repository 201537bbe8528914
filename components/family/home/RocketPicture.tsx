import type { ReactElement } from "react";
import { Planet, Rocket } from "@/components/spacemaths/Art";
import styles from "./RocketPicture.module.css";

export function RocketPicture(): ReactElement {
  return (
    <span className={styles.sky} aria-hidden="true">
      <Planet className={styles.planet} />
      <Rocket className={styles.rocket} />
      <b>3 + 4</b>
    </span>
  );
}
