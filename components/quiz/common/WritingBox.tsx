import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LIMITS } from "@/lib/quiz/limits";
import type { ControlProps } from "./control";
import styles from "./Typing.module.css";
import { useTyping } from "./useTyping";

/** A box for sentences. It starts larger where there are more marks, and grows with the text. */
export function WritingBox(props: ControlProps): ReactElement {
  const t = useTranslations("answering");
  const { fieldProps, extras } = useTyping(props, LIMITS.writing);
  const field = fieldProps(0);
  return (
    <>
      <div className={styles.box} data-text={field.value}>
        <textarea
          {...field}
          rows={Math.min(2 + props.question.marks, 6)}
          aria-label={t("yourAnswer")}
          aria-describedby={props.askedId}
          placeholder={t("writeHere")}
          className={styles.field}
        />
      </div>
      {extras}
    </>
  );
}
