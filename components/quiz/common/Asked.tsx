import type { ReactElement, ReactNode } from "react";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { LIMITS } from "@/lib/quiz/limits";
import type { PosedQuestion } from "@/lib/quiz/posed";
import styles from "./Asked.module.css";
import type { ControlProps } from "./control";
import { Worth } from "./Worth";

interface Props extends Pick<ControlProps, "heading"> {
  question: Pick<PosedQuestion, "text" | "language" | "marks">;
  id: string;
  /** In place of the plain text. */
  children?: ReactNode;
}

export function Asked({ id, question, heading: Heading, children }: Props): ReactElement {
  const { text, language, marks } = question;
  return (
    <Heading
      id={id}
      lang={language}
      dir="auto"
      className={classes(styles.asked, text.length > LIMITS.questionText && styles.long)}
    >
      {children ?? <Written text={text} />}
      <Worth marks={marks} />
    </Heading>
  );
}
