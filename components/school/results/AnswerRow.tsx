import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import styles from "./Answers.module.css";

interface Props {
  mark: ReactNode;
  given: ReactNode;
  verdict: string;
  who: string;
  buttons: ReactNode;
  failure: string | undefined;
  children?: ReactNode;
}

/** An answer, who gave it, and what the teacher can do about it. */
export function AnswerRow({
  mark,
  given,
  verdict,
  who,
  buttons,
  failure,
  children,
}: Props): ReactElement {
  return (
    <div className={styles.row}>
      <div className={styles.given}>
        {mark}
        <div>
          <bdi className={styles.typed}>{given}</bdi>{" "}
          <span className={styles.verdict} aria-live="polite">
            {verdict}
          </span>
          <div className={styles.who} title={who}>
            {who}
          </div>
        </div>
      </div>
      <div className={styles.buttons}>{buttons}</div>
      {children}
      {failure && (
        <Notice tone="bad" className={styles.below}>
          {failure}
        </Notice>
      )}
    </div>
  );
}

type ButtonProps = Parameters<typeof Button>[0] & {
  action: string;
  typed: string;
  isDone: boolean;
  onPress: () => void;
};

/** The same button then becomes Undo, so the focus stays where it was. */
export function RulingButton({
  action,
  typed,
  isDone,
  onPress,
  ...rest
}: ButtonProps): ReactElement {
  const t = useTranslations();
  const words = isDone ? t("common.undo") : action;
  return (
    <Button
      {...rest}
      // The second half of a double click would land on the Undo that the first half put there.
      onClick={({ detail }) => detail < 2 && onPress()}
      icon={isDone ? "undo" : rest.icon}
      aria-label={t("marks.answer.act", { action: words, typed })}
    >
      {words}
    </Button>
  );
}
