"use client";

import { useEffect, useRef } from "react";
import type { KeyboardEvent, MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { useHydrated } from "@/components/ui/useHydrated";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { pictureAddress } from "@/lib/quiz/picture";
import { totalMarks } from "@/lib/quiz/types/types";
import { Slide, TitleSlide } from "./Slide";
import styles from "./Slides.module.css";
import { useSlidePlace } from "./useSlidePlace";

/** A presenter's clicker sends Page Up and Page Down. */
const ONWARD = [" ", "enter", "arrowright", "arrowdown", "pagedown"];
const BACKWARD = ["arrowleft", "arrowup", "pageup", "backspace"];

/** A clicked button must not keep the focus, or Space would press it again instead of going on. */
function keepKeys(event: MouseEvent<HTMLElement>): void {
  event.preventDefault();
  event.currentTarget.focus({ preventScroll: true });
}

interface Props {
  title: string;
  /** The name of the paper that has these questions in this order. */
  name: string;
  credit: string | undefined;
  showsMarks: boolean;
  questions: PrintedQuestion[];
}

export function Slides({ title, name, credit, showsMarks, questions }: Props): ReactElement {
  const t = useTranslations("paper");
  const common = useTranslations("common");
  const isReady = useHydrated();
  const count = questions.length;
  const lastStep = count * 2 + 1;
  const [{ step, isFull }, moveTo] = useSlidePlace(lastStep);
  const dialog = useRef<HTMLDialogElement>(null);
  const place = Math.ceil(step / 2);
  const question = questions[place - 1];
  const isRevealed = step % 2 === 0;
  const marksFor = (some: PrintedQuestion[]): string =>
    showsMarks ? ` · ${t("marks", { count: totalMarks(some) })}` : "";
  const nextPicture = questions[place]?.picture;

  useEffect(() => {
    if (!isFull) return;
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector("section")?.focus();
    return () => {
      shown?.close();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isFull]);

  const go = (to: number): void => moveTo({ step: Math.max(0, Math.min(lastStep, to)), isFull });
  const leave = (): void => moveTo({ step, isFull: false });

  async function start(): Promise<void> {
    // Full screen goes first, or it would cover the dialog. If refused, slides fill the window.
    if (document.fullscreenEnabled)
      await document.documentElement.requestFullscreen().catch(() => {});
    moveTo({ step, isFull: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = shortcutKey(event) ?? "";
    if (event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key)) return;
    const by = ONWARD.includes(key) ? 1 : BACKWARD.includes(key) ? -1 : 0;
    const to = key === "home" ? 0 : key === "end" ? lastStep : step + by;
    if (by === 0 && to === step) return;
    event.preventDefault();
    // A key held a moment too long must not give the answer away.
    if (!event.repeat) go(to);
  }

  function onTap({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    go(step + (clientX < left + width / 5 ? -1 : 1));
  }

  const stage = (
    <section
      className={styles.stage}
      tabIndex={0}
      aria-label={t("sheets.slides")}
      onKeyDown={onKeyDown}
      onMouseDown={keepKeys}
    >
      <div className={styles.screen} aria-live="polite" onClick={onTap}>
        {question ? (
          <Slide key={question.id} question={question} isRevealed={isRevealed} />
        ) : (
          <TitleSlide
            title={step === 0 ? title : t("slides.end")}
            lines={
              step === 0
                ? [
                    `${common("questionCount", { count })}${marksFor(questions)} · ${name}`,
                    t("slides.keys"),
                    credit ?? "",
                  ]
                : [title]
            }
          />
        )}
      </div>
      <div className={styles.bar}>
        <p>
          {question && <b>{t("one", { number: question.number }) + marksFor([question])}</b>}
          {question && <span>{t("slides.place", { place, count })}</span>}
        </p>
        <Button icon="back" aria-label={t("slides.previous")} onClick={() => go(step - 1)} />
        <Button onClick={() => go(step === lastStep ? 0 : step + 1)}>
          {t(step === lastStep ? "slides.restart" : isRevealed ? "slides.next" : "slides.reveal")}
        </Button>
        {isFull && <Button icon="cross" aria-label={t("slides.leave")} onClick={leave} />}
      </div>
      {nextPicture && <link rel="preload" as="image" href={pictureAddress(nextPicture)} />}
    </section>
  );

  return (
    <div className={styles.slides}>
      <div className={styles.preview}>{!isFull && stage}</div>
      <Button tone="primary" large icon="play" disabled={!isReady} onClick={start}>
        {t("slides.start")}
      </Button>
      <dialog ref={dialog} className={styles.full} aria-label={title} onClose={leave}>
        {isFull && stage}
      </dialog>
    </div>
  );
}
