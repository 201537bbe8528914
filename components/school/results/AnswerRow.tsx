import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import styles from "./Answers.module.css";

interface Props {
  mark: ReactNode;
  given: ReactNode;
  verdict: string;
  who: string;
  buttons: ReactNode;
  isProse?: boolean;
  children?: ReactNode;
}

/** An answer, who gave it, and what the teacher can do about it. */
export function AnswerRow({
  mark,
  given,
  verdict,
  who,
  buttons,
  isProse,
  children,
}: Props): ReactElement {
  return (
    <div className={classes(styles.row, isProse && styles.prose)}>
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
    </div>
  );
}

/** A comment, below the answer that it is about. */
export function Remark({ comment }: { comment: string | undefined }): ReactElement | null {
  const t = useTranslations("marks.giving");
  if (!comment) return null;
  return (
    <p className={styles.remark}>
      <span className={styles.soft}>{t("comment")}:</span>{" "}
      <bdi className="as-written">{comment}</bdi>
    </p>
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
