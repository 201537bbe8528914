import type { KeyboardEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { isEnter, shortcutKey } from "@/components/ui/keys";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach } from "@/lib/play/marks/ruling";
import type { KeyedQuestion } from "@/lib/quiz/posed";
import { rulesOf } from "@/lib/quiz/types/types";
import { useAdjuster } from "./Adjusting";
import { CommentField } from "./CommentField";
import { MarkButtons, MOST_BY_KEY } from "./MarkButtons";
import styles from "./Marking.module.css";
import { PointTicks } from "./PointTicks";

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
}

/** Puts the focus where a digit gives the marks. */
export function focusMarker(within: Element | null | undefined): void {
  const marker = within?.querySelector<HTMLElement>("[data-marker]");
  (marker?.querySelector<HTMLElement>("[data-marks]") ?? marker)?.focus({ preventScroll: true });
  marker?.scrollIntoView({ block: "nearest" });
}

interface Props {
  question: KeyedQuestion;
  covers: Reach;
  /** Whose answer it is. */
  who: string;
  /** Its marks as they stand, or undefined while nobody has marked it, and the parts that it has. */
  marks: number | undefined;
  parts: boolean[];
  /** Called when marks are given outright, and not when a point is ticked. */
  onMarked?: () => void;
  /** The answer. */
  children: ReactNode;
}

/** Marks and a comment for one reach. While it has the focus, a digit gives the marks. */
export function Marker(props: Props): ReactElement {
  const { question, covers, who, onMarked, children } = props;
  const { marks: outOf } = question;
  const t = useTranslations("marks.giving");
  const { rulings, adjust } = useAdjuster();
  const ruling = rulingOn(rulings, covers);
  const { marksForTicks } = rulesOf(question).results;
  const ticks = question.parts.map((_, at) => (ruling?.parts ?? props.parts)[at] ?? false);

  function give(marks: number): void {
    const agrees = marksForTicks?.(ticks, outOf) === marks;
    adjust({ covers, marks, parts: agrees ? ticks : undefined });
    onMarked?.();
  }

  function tick(place: number): void {
    const parts = ticks.map((isTicked, at) => isTicked !== (at === place));
    adjust({ covers, marks: marksForTicks?.(parts, outOf), parts });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { currentTarget: marker, target, repeat, shiftKey } = event;
    const comment = marker.querySelector("textarea");
    if (isEnter(event) && !shiftKey && (target === marker || target === comment)) {
      event.preventDefault();
      if (repeat) return;
      return target === marker ? comment?.focus() : focusMarker(marker.parentElement);
    }
    const key = shortcutKey(event) ?? "";
    if (isTyping(event) || !/^\d$/.test(key) || outOf > MOST_BY_KEY) return;
    event.preventDefault();
    // A key that is held down must not mark the answers that follow.
    if (!repeat && Number(key) <= outOf) give(Number(key));
  }

  return (
    <div
      className={styles.marker}
      role="group"
      aria-label={t("answerOf", { who })}
      tabIndex={-1}
      data-marker
      onKeyDown={onKeyDown}
    >
      {children}
      {marksForTicks && <PointTicks question={question} ticks={ticks} onTick={tick} />}
      <div className={styles.giving}>
        <div>
          <p className={styles.label} aria-hidden>
            {t("marksOutOf", { outOf })}
          </p>
          <MarkButtons
            label={t("marksOutOf", { outOf })}
            outOf={outOf}
            given={ruling?.marks}
            standing={props.marks}
            onGive={give}
            onUndo={() => adjust({ covers, marks: null })}
          />
        </div>
        <CommentField covers={covers} label={t("comment")} />
      </div>
    </div>
  );
}
