import { useEffect, useRef } from "react";
import type { ComponentProps, ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import type { ControlProps } from "./control";
import styles from "./Picking.module.css";
import { SINGLE_TAP } from "./single-tap";

interface Props extends ComponentProps<"div"> {
  control: ControlProps;
  /** What to do, in a line. */
  how: string;
  /** The latest change, for a screen reader. */
  said?: string;
}

/** The frame round anything that is answered by picking among the author's texts. */
export function Picking({ control, how, said, children, ...rest }: Props): ReactElement {
  const { askedId, autoFocus } = control;
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (autoFocus) group.current?.focus({ preventScroll: true });
  }, [autoFocus]);
  return (
    <div
      ref={group}
      role="group"
      aria-labelledby={askedId}
      aria-describedby={`${askedId}-how`}
      tabIndex={-1}
      className={styles.picking}
      {...SINGLE_TAP}
      {...rest}
    >
      <p id={`${askedId}-how`} className={styles.how}>
        {how}
      </p>
      {children}
      <p className="spoken" aria-live="polite">
        {said}
      </p>
    </div>
  );
}

/** One of the author's texts. */
export function Item({ text, language }: { text: string; language: string }): ReactElement {
  return (
    <bdi lang={language} className={styles.item}>
      <Written text={text} />
    </bdi>
  );
}
