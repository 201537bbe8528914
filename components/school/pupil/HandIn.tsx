import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { forgetDraft, readDraft } from "@/components/play/round/useDraft";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import type { PupilAttemptMove } from "@/lib/school/activity/quiz/attempt";
import styles from "./PupilRound.module.css";

interface Props {
  attemptId: string;
  step: number;
  /** Includes the question on screen. */
  unanswered: number;
  busy: boolean;
  onMove: (move: PupilAttemptMove) => void;
}

/** Ends the attempt early. What stands in the field goes in as the last answer. */
export function HandIn({ attemptId, step, unanswered, busy, onMove }: Props): ReactElement {
  const t = useTranslations("pupil.handIn");
  /** What was in the field when the pupil was asked. Undefined until then. */
  const [typed, setTyped] = useState<string>();
  const close = (): void => setTyped(undefined);
  const handIn = (): void => {
    if (typed) onMove({ type: "answer", question: step, typed });
    onMove({ type: "handIn" });
    forgetDraft();
    close();
  };
  return (
    <>
      <Button
        className={styles.handIn}
        onClick={() => busy || setTyped(readDraft(attemptId, step))}
      >
        {t("button")}
      </Button>
      {typed !== undefined && (
        <Dialog title={t("title")} onClose={close}>
          <p>
            {typed && t("withTyped", { typed })}{" "}
            {t("unanswered", { count: unanswered - (typed ? 1 : 0) })}
          </p>
          <DialogButtons>
            <Button data-autofocus onClick={close}>
              {t("keepGoing")}
            </Button>
            <Button tone="primary" onClick={handIn}>
              {t("button")}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
