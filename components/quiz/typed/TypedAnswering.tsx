import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { ControlProps } from "@/components/quiz/common/control";
import { Ticks } from "@/components/quiz/common/Ticks";
import styles from "@/components/quiz/common/Typing.module.css";
import { useTyping } from "@/components/quiz/common/useTyping";
import { classes } from "@/components/ui/classes";
import { LIMITS } from "@/lib/quiz/limits";

function Line(props: ControlProps): ReactElement {
  const t = useTranslations("answering");
  const { fieldProps, extras } = useTyping(props, LIMITS.answer);
  return (
    <>
      <input
        {...fieldProps(0)}
        enterKeyHint={props.onSubmit ? "go" : "done"}
        aria-label={t("yourAnswer")}
        aria-describedby={props.askedId}
        placeholder={t("placeholder")}
        className={classes(styles.field, styles.line)}
      />
      {extras}
    </>
  );
}

export function TypedAnswering(props: ControlProps): ReactElement {
  return props.question.choices ? <Ticks {...props} isSingle /> : <Line {...props} />;
}
