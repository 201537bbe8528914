import { useEffect, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useSettled } from "@/components/play/input/useSettled";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { isTooLong, progressOf } from "@/lib/school/pupil/desk";
import type { OnDesk } from "@/lib/school/pupil/desk";
import styles from "./Desk.module.css";
import { Overview } from "./Overview";

interface Props {
  questions: OnDesk[];
  /** Without a place, it returns to the question that was left. */
  onOpen: (place?: number) => void;
  onHandIn: () => void;
}

const LOOSE_ENDS = {
  blank: (question: OnDesk) => progressOf(question) === "blank",
  partly: (question: OnDesk) => progressOf(question) === "partly",
  flagged: (question: OnDesk) => question.isFlagged,
  tooLong: isTooLong,
};

function LooseEnds({ questions }: Pick<Props, "questions">): ReactElement {
  const t = useTranslations("sitting.loose");
  const lines = Object.entries(LOOSE_ENDS).flatMap(([name, holds]) => {
    const numbers = questions.filter(holds).map(({ place }) => place + 1);
    const values = { count: numbers.length, numbers: numbers.join(", ") };
    return numbers.length > 0 ? t(name as keyof typeof LOOSE_ENDS, values) : [];
  });
  if (lines.length === 0) return <Notice tone="good">{t("none")}</Notice>;
  return (
    <Notice tone="warn">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Notice>
  );
}

/** Its yes has not the focus and waits for a pause, so no run of taps or held key can reach it. */
function Confirming(props: Omit<Props, "onOpen"> & { onClose: () => void }): ReactElement {
  const t = useTranslations();
  const isSettled = useSettled("shown");
  return (
    <Dialog title={t("pupil.handIn.title")} onClose={props.onClose}>
      <LooseEnds questions={props.questions} />
      <p>{t("sitting.final")}</p>
      <DialogButtons>
        <Button data-autofocus onClick={({ detail }) => detail < 2 && props.onClose()}>
          {t("pupil.handIn.keepGoing")}
        </Button>
        <Button
          tone="primary"
          aria-disabled={!isSettled}
          onClick={() => isSettled && props.onHandIn()}
        >
          {t("pupil.handIn.button")}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

/** Every question at a glance, and the only way to hand in. */
export function LastLook({ questions, onOpen, onHandIn }: Props): ReactElement {
  const t = useTranslations();
  const [isAsking, setAsking] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.lastLook} {...useGuarded("last look")}>
      <section className={styles.sheet}>
        <h1 ref={heading} tabIndex={-1}>
          {t("sitting.lastLook")}
        </h1>
        <Overview questions={questions} onOpen={onOpen} />
        <LooseEnds questions={questions} />
      </section>
      <div className={styles.moves}>
        <Button icon="back" onClick={() => onOpen()}>
          {t("sitting.back")}
        </Button>
        <Button tone="primary" icon="check" onClick={() => setAsking(true)}>
          {t("pupil.handIn.button")}
        </Button>
      </div>
      {isAsking && (
        <Confirming questions={questions} onHandIn={onHandIn} onClose={() => setAsking(false)} />
      )}
    </div>
  );
}
