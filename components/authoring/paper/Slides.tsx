"use client";

import { useEffect, useMemo, useRef } from "react";
import type { KeyboardEvent, MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { useHydrated } from "@/components/ui/useHydrated";
import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { slideSteps } from "@/lib/authoring/paper/slides";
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
  /** The most questions in a round, where the answers come after each round. */
  roundSize: number | undefined;
}

export function Slides(props: Props): ReactElement {
  const { title, name, credit, showsMarks, questions, roundSize } = props;
  const t = useTranslations("paper");
  const common = useTranslations("common");
  const isReady = useHydrated();
  const steps = useMemo(() => slideSteps(questions, roundSize), [questions, roundSize]);
  const lastStep = steps.length - 1;
  const [{ step, isFull }, moveTo] = useSlidePlace(lastStep);
  const dialog = useRef<HTMLDialogElement>(null);
  const [shown = { kind: "end" }, ...coming] = steps.slice(step, step + 3);
  const asked = "question" in shown ? shown : undefined;
  const marksFor = (some: PrintedQuestion[]): string =>
    showsMarks ? ` · ${t("marks", { count: totalMarks(some) })}` : "";
  const nextPicture = coming.findLast((one) => "question" in one)?.question.picture;

  function card(): { title: string; lines: string[] } {
    if ("round" in shown) {
      const { number, subject, questions: own } = shown.round;
      const round = t("night.round", { number });
      if (shown.kind === "answers")
        return { title: t("slides.answers"), lines: [subject ? `${round} · ${subject}` : round] };
      const size = common("questionCount", { count: own.length }) + marksFor(own);
      return { title: subject ?? round, lines: [subject ? `${round} · ${size}` : size] };
    }
    if (shown.kind === "end") return { title: t("slides.end"), lines: [title] };
    const size = common("questionCount", { count: questions.length }) + marksFor(questions);
    return { title, lines: [`${size} · ${name}`, t("slides.keys"), credit ?? ""] };
  }

  useEffect(() => {
    if (!isFull) return;
    const full = dialog.current;
    full?.showModal();
    full?.querySelector("section")?.focus();
    return () => {
      full?.close();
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
        {asked ? (
          <Slide
            key={asked.question.id}
            question={asked.question}
            isRevealed={asked.kind === "answered"}
          />
        ) : (
          <TitleSlide key={step} {...card()} />
        )}
      </div>
      <div className={styles.bar}>
        <p>
          {asked && (
            <b>{t("one", { number: asked.question.number }) + marksFor([asked.question])}</b>
          )}
          {asked && <span>{t("slides.place", { place: asked.place, count: asked.count })}</span>}
        </p>
        <Button icon="back" aria-label={t("slides.previous")} onClick={() => go(step - 1)} />
        <Button onClick={() => go(step === lastStep ? 0 : step + 1)}>
          {t(
            step === lastStep
              ? "slides.restart"
              : coming[0]?.kind === "answered"
                ? "slides.reveal"
                : "slides.next",
          )}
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
