import { Fragment } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Asked } from "@/components/quiz/common/Asked";
import type { ControlProps } from "@/components/quiz/common/control";
import typing from "@/components/quiz/common/Typing.module.css";
import { useTyping } from "@/components/quiz/common/useTyping";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { LIMITS } from "@/lib/quiz/limits";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { textAroundGaps } from "@/lib/quiz/types/gaps/gap-text";
import styles from "./GapsAnswering.module.css";
import { NumberedPicture } from "./NumberedPicture";

/** Fields within the sentence or, where it has no gaps, numbered fields beside the picture. */
export function GapsAnswering(props: ControlProps): ReactElement {
  const { question, heading, askedId, onSubmit } = props;
  const { picture } = question;
  const { count, spots } = question.blanks;
  const t = useTranslations("answering.gaps");
  const { fieldProps, current, extras } = useTyping(props, LIMITS.answer);
  const around = textAroundGaps(question.text);
  const isInText = around.length > 1;
  const places = Array.from({ length: count }, (_, at) => at);
  const idOf = (at: number): string => `${askedId}-${at}`;

  const whereIs = (at: number): string => {
    if (isInText)
      return around
        .slice(at, at + 2)
        .map(plainMaths)
        .join(" … ");
    const spot = spots?.[at];
    return spot ? t("place", { x: Math.round(spot.x * 100), y: Math.round(spot.y * 100) }) : "";
  };
  const gap = (at: number): ReactElement => {
    const field = fieldProps(at);
    return (
      <span className={classes(styles.gap, isInText && styles.inText)}>
        {(spots || !isInText) && (
          <b aria-hidden="true" className={classes(at === current && styles.current)}>
            {at + 1}
          </b>
        )}
        <span className={styles.growing} data-text={isInText ? field.value : undefined}>
          <input
            {...field}
            id={idOf(at)}
            size={1}
            enterKeyHint={at + 1 < count ? "next" : onSubmit ? "go" : "done"}
            aria-label={t(isInText ? "gap" : "spot", { number: at + 1, count })}
            aria-describedby={`${idOf(at)}-where`}
            className={typing.field}
          />
        </span>
      </span>
    );
  };
  const drawn =
    picture && spots ? (
      <NumberedPicture picture={picture} spots={spots} current={current} fieldIdOf={idOf} />
    ) : (
      <QuestionPicture picture={picture} />
    );

  return (
    <>
      <Asked id={askedId} question={question} heading={heading}>
        {around.map((text, at) => (
          <Fragment key={at}>
            <Written text={text} />
            {at + 1 < around.length && at < count && gap(at)}
          </Fragment>
        ))}
      </Asked>
      {isInText ? (
        <>
          {extras}
          {drawn}
        </>
      ) : (
        <div className={styles.labelling}>
          <div className={styles.picture}>{drawn}</div>
          <div role="group" aria-labelledby={askedId} className={styles.labels}>
            {places.map((at) => (
              <Fragment key={at}>{gap(at)}</Fragment>
            ))}
            {extras}
          </div>
        </div>
      )}
      {places.map((at) => (
        <span key={at} id={`${idOf(at)}-where`} hidden>
          {whereIs(at)}
        </span>
      ))}
    </>
  );
}
