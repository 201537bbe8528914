import { useEffect, useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { ControlProps } from "@/components/quiz/common/control";
import { startDrag } from "@/components/quiz/common/drag";
import { Item, Picking } from "@/components/quiz/common/Picking";
import picking from "@/components/quiz/common/Picking.module.css";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { plainMaths } from "@/lib/quiz/plain-maths";
import styles from "./MatchAnswering.module.css";

interface Turn {
  /** The prompt whose answers are showing, or -1. */
  open: number;
  /** The prompt to put the focus on. */
  focused: number;
  said?: string;
}

/** The answers open under one prompt at a time, so that both are in view however long the list. */
export function MatchAnswering(props: ControlProps): ReactElement {
  const { question, given, onChange, askedId } = props;
  const { choices = [], language } = question;
  const { prompts = [] } = question.blanks;
  const t = useTranslations("answering.match");
  const slots = useRef<(HTMLButtonElement | null)[]>([]);
  const paired = prompts.map((_, at) => given[at] ?? "");
  const [turn, setTurn] = useState<Turn>();
  const open = turn?.open ?? paired.indexOf("");
  const nameOf = (at: number): string => plainMaths(prompts[at] ?? "");

  useEffect(() => slots.current[turn?.focused ?? -1]?.focus(), [turn]);

  /** An answer that is dragged `from` another prompt changes places with this one's. */
  const pair = (at: number, answer: string, from?: number): void => {
    const after = paired.map((old, place) =>
      place === at ? answer : place === from ? (paired[at] ?? "") : old,
    );
    const next = after.includes("", at) ? after.indexOf("", at) : after.indexOf("");
    const values = { prompt: nameOf(at), answer: plainMaths(answer) };
    const said = t(answer ? "paired" : "cleared", values);
    setTurn({ open: next, focused: next < 0 ? at : next, said });
    onChange(after);
  };

  const answersFor = (at: number): ReactElement => (
    <div
      role="group"
      aria-label={t("answersFor", { prompt: nameOf(at) })}
      className={classes(picking.tiles, styles.answers)}
    >
      {choices.map((answer) => {
        const isOwn = answer === paired[at];
        const isUsed = !isOwn && paired.includes(answer);
        return (
          <button
            key={answer}
            type="button"
            aria-pressed={isOwn}
            title={isUsed ? t("used") : undefined}
            className={classes(picking.tile, isOwn && picking.chosen, isUsed && picking.hollow)}
            onClick={() => pair(at, isOwn ? "" : answer)}
            onPointerDown={(event) => startDrag(event, (place) => pair(place, answer))}
          >
            <Item text={answer} language={language} />
          </button>
        );
      })}
    </div>
  );

  return (
    <Picking control={props} how={t("how")} said={turn?.said}>
      <ul className={styles.pairs}>
        {paired.map((answer, at) => (
          <li key={at} className={classes(at === open && styles.open)}>
            <div className={styles.pair} data-place={at}>
              <p id={`${askedId}-prompt-${at}`} className={styles.prompt}>
                <Item text={prompts[at] ?? ""} language={language} />
              </p>
              <div className={styles.slot}>
                <button
                  ref={(slot) => void (slots.current[at] = slot)}
                  id={`${askedId}-slot-${at}`}
                  type="button"
                  aria-labelledby={`${askedId}-prompt-${at} ${askedId}-slot-${at}`}
                  aria-expanded={at === open}
                  className={classes(picking.tile, answer ? picking.chosen : picking.hollow)}
                  // An empty one stays open, since a tap on it means "this one".
                  onClick={() => setTurn({ open: answer && at === open ? -1 : at, focused: at })}
                  onPointerDown={(event) =>
                    answer && startDrag(event, (place) => pair(place, answer, at))
                  }
                >
                  {answer ? <Item text={answer} language={language} /> : t("choose")}
                  {!answer && <Icon name="down" />}
                </button>
                {answer && (
                  <Button
                    tone="quiet"
                    icon="cross"
                    aria-label={t("clear", { prompt: nameOf(at) })}
                    onClick={() => pair(at, "")}
                  />
                )}
              </div>
            </div>
            {at === open && answersFor(at)}
          </li>
        ))}
      </ul>
    </Picking>
  );
}
