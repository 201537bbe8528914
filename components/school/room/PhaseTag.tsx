import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Phase } from "@/lib/school/room/room";
import styles from "./Rooms.module.css";

export function PhaseTag({ phase }: { phase: Phase }): ReactElement {
  const t = useTranslations("rooms.phases");
  return (
    <span className={styles.phase} data-phase={phase}>
      {t(phase)}
    </span>
  );
}
