import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Phase } from "@/lib/school/room/room";
import styles from "./Rooms.module.css";

interface Props {
  phase: Phase;
  /** For a test, whose ending is not the last step. */
  isReleased: boolean | undefined;
}

export function PhaseTag(props: Props): ReactElement {
  const t = useTranslations("rooms.phases");
  const isEndedTest = props.phase === "closed" && props.isReleased !== undefined;
  const phase = isEndedTest ? (props.isReleased ? "released" : "unreleased") : props.phase;
  return (
    <span className={styles.phase} data-phase={phase}>
      {t(phase)}
    </span>
  );
}
