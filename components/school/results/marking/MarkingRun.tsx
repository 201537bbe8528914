import { useEffect, useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { Asked } from "@/components/school/results/Asked";
import { useNames } from "@/components/school/results/desk";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { shortcutKey } from "@/components/ui/keys";
import { Notice } from "@/components/ui/Notice";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { QuestionResult } from "@/lib/school/results/results";
import { narrowestReachOf } from "@/lib/school/results/typed-groups";
import type { TypedGroup } from "@/lib/school/results/typed-groups";
import { useAdjuster } from "./Adjusting";
import { MOST_BY_KEY } from "./MarkButtons";
import { focusMarker, isTyping, Marker } from "./Marker";
import styles from "./Marking.module.css";
import { Outweighed } from "./Outweighed";
import { Saving } from "./Saving";

/** Nobody reads an answer so fast, so a second tap within this was meant for the answer before. */
const DOUBLE_TAP_MS = 400;
const STEPS: Record<string, number> = { arrowleft: -1, arrowright: 1 };

interface AnswerProps {
  question: QuestionResult;
  group: TypedGroup;
  onMarked: () => void;
}

function Answer({ question, group, onMarked }: AnswerProps): ReactElement {
  const t = useTranslations("marks");
  const names = useNames(group.playerIds);
  const count = t("pupilCount", { count: names.length });
  const who = names.length === 1 ? names.join() : `${count}: ${names.join(", ")}`;
  return (
    <Marker
      question={question}
      covers={narrowestReachOf(question.id, group)}
      who={`${who}: ${group.typed}`}
      marks={group.waiting > 0 && group.parts.length === 0 ? undefined : group.marks}
      parts={group.parts}
      onMarked={onMarked}
    >
      <figure className={styles.written}>
        <figcaption>
          <bdi>{who}</bdi> {group.isLate && `· ${t("kinds.late")}`}
        </figcaption>
        <blockquote lang={question.language} dir="auto" className="as-written">
          {group.typed}
        </blockquote>
      </figure>
      {group.attemptId === undefined && <Outweighed group={group} className={styles.note} />}
    </Marker>
  );
}

interface Props {
  question: QuestionResult;
  /** The answers to go through. They keep their order, whatever arrives meanwhile. */
  groups: TypedGroup[];
  first?: number;
  onClose: () => void;
}

/** One answer after another below the question and its key. Giving marks moves on. */
export function MarkingRun({ question, groups, first = 0, onClose }: Props): ReactElement {
  const t = useTranslations("marks.run");
  const { rulings } = useAdjuster();
  const [held] = useState(groups);
  const [at, setAt] = useState(first);
  const body = useRef<HTMLDivElement>(null);
  const tappedAt = useRef(-Infinity);
  const current = new Map(question.groups.map((group) => [group.wording, group]));
  const queue = held.map((group) => current.get(group.wording) ?? group);
  const waits = (group: TypedGroup): boolean =>
    group.waiting > 0 &&
    rulingOn(rulings, narrowestReachOf(question.id, group))?.marks === undefined;
  const [group, left] = [queue[at], queue.filter(waits).length];
  const step = (by: number): void => setAt(Math.max(0, Math.min(queue.length, at + by)));

  useEffect(() => {
    body.current?.focus();
    focusMarker(body.current);
  }, [at]);

  function onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[shortcutKey(event) ?? ""];
    if (!by || isTyping(event)) return;
    event.preventDefault();
    step(by);
  }

  function guardTap(event: MouseEvent): void {
    const isMark = event.target instanceof Element && event.target.closest("[aria-pressed]");
    if (event.detail === 0) return;
    if (event.timeStamp - tappedAt.current < DOUBLE_TAP_MS) {
      event.stopPropagation();
      // The tap also focused a mark, which Enter would now give.
      focusMarker(body.current);
    } else if (isMark) tappedAt.current = event.timeStamp;
  }

  return (
    <Dialog title={t("title", { number: question.number })} onClose={onClose} wide>
      <div
        ref={body}
        className={styles.run}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onClickCapture={guardTap}
      >
        <div className={styles.key}>
          <Asked question={question} isWhole hidesAnswer={question.parts.length > 0} />
          {question.note && (
            <p className={styles.hint} lang={question.language}>
              <Written text={question.note} />
            </p>
          )}
          <QuestionPicture picture={question.picture} />
        </div>
        {group ? (
          <Answer key={group.wording} question={question} group={group} onMarked={() => step(1)} />
        ) : (
          <div className={styles.end}>
            <Notice tone={left > 0 ? "warn" : "good"}>{t("left", { count: left })}</Notice>
            {left > 0 ? (
              <Button tone="primary" onClick={() => setAt(queue.findIndex(waits))}>
                {t("toSkipped")}
              </Button>
            ) : (
              <Button tone="primary" onClick={onClose}>
                {t("done")}
              </Button>
            )}
          </div>
        )}
        <div className={styles.steps}>
          <Button icon="back" aria-disabled={at === 0} onClick={() => step(-1)}>
            {t("previous")}
          </Button>
          <b>{group && t("place", { place: at + 1, count: queue.length })}</b>
          <Button icon="forward" aria-disabled={!group} onClick={() => step(1)}>
            {t("next")}
          </Button>
        </div>
        <div className={styles.foot}>
          <p className={styles.keys}>{t(question.marks > MOST_BY_KEY ? "fieldKeys" : "keys")}</p>
          <Saving />
        </div>
      </div>
    </Dialog>
  );
}
