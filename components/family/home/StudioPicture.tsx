import type { ReactElement } from "react";
import { Chair } from "@/components/show/Chair";
import styles from "./Home.module.css";

export function StudioPicture(): ReactElement {
  return (
    <span className={styles.studio}>
      <Chair />
    </span>
  );
}
