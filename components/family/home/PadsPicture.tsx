import type { ReactElement } from "react";
import { SimonFace } from "@/components/simon/Pictures";
import { Ring } from "@/components/simon/Ring";
import styles from "./PadsPicture.module.css";

export function PadsPicture(): ReactElement {
  return (
    <span className={styles.dusk} aria-hidden="true">
      <Ring lit={["yellow"]}>
        <SimonFace />
      </Ring>
    </span>
  );
}
