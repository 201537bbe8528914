import type { ReactElement } from "react";
import { linesForSentences, workingHeight } from "@/lib/authoring/paper/forms/writing";
import type { Translator } from "@/lib/i18n/translator";
import type { RoomProps } from "./drawing";
import styles from "./Printed.module.css";

export function Lines({ count, label }: { count: number; label?: string }): ReactElement {
  return (
    <div className={label && styles.whole}>
      {Array.from({ length: count }, (_, line) => (
        <div key={line} className={styles.line}>
          {line === 0 && label && <b>{label}</b>}
        </div>
      ))}
    </div>
  );
}

export function Working({ marks, t }: { marks: number; t: Translator }): ReactElement {
  return (
    <div className={styles.working} style={{ height: `${workingHeight(marks)}em` }}>
      <small>{t("paper.working")}</small>
    </div>
  );
}

const MOST_ON_SLIP = 4;

/** The room for an answer in sentences. */
export function RoomForSentences({ question, isHeard }: RoomProps): ReactElement {
  return <Lines count={Math.min(linesForSentences(question), isHeard ? MOST_ON_SLIP : Infinity)} />;
}
