import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { KeyboardEvent, ReactElement, Ref } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { randomId } from "@/components/sync/random-id";
import { isFull } from "@/lib/authoring/editor/apply";
import { BLANK_DRAFT, isBlank } from "@/lib/authoring/editor/draft";
import type { Draft } from "@/lib/authoring/editor/draft";
import type { Change } from "@/lib/authoring/editor/edit";
import { replayTyping } from "@/lib/authoring/editor/replay";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuestionContent } from "@/lib/quiz/quiz";
import styles from "./Entry.module.css";
import { carryOnIn, controlOf, stepsIn } from "@/components/quiz/editing/form-controls";
import { QuestionForm } from "./QuestionForm";
import { commandFor, focusQuestion } from "./row-commands";
import type { RowCommand } from "./row-commands";
import { useShelved } from "./shelf";
import { NEW_DRAFT, useEditing } from "./useEditing";

/** The fields that can be typed in before the script has run. */
const SERVED_FIELDS = ["text", "answer", "keywords"];
const LAST_WRITTEN = "(last)";

export interface EntryHandle {
  start: () => void;
}

interface Props {
  ref: Ref<EntryHandle>;
  onStep: () => void;
}

function adding(content: QuestionContent): Change {
  return { kind: "add", questionId: randomId(), content };
}

/** Where new questions are typed, below the last one. */
export function Entry({ ref, onStep }: Props): ReactElement {
  const t = useTranslations("editor.entry");
  const { quiz, drafts, change } = useEditing();
  const draft = useShelved(drafts, NEW_DRAFT) ?? BLANK_DRAFT;
  const count = quiz.questions.length;
  const [startsFocused] = useState(count === 0);
  const [isOpen, setIsOpen] = useState(true);
  const section = useRef<HTMLElement>(null);
  const resumeAt = useRef<string>(undefined);
  const full = isFull(quiz);

  const keep = (next: Draft): void => {
    const isUntouched = JSON.stringify(next) === JSON.stringify(BLANK_DRAFT);
    drafts.put(NEW_DRAFT, isUntouched ? undefined : next);
  };

  function showForm(wanted: boolean): void {
    flushSync(() => setIsOpen(wanted));
    const field = controlOf(section.current, "text");
    if (field) carryOnIn(field);
    else (section.current?.querySelector("button") ?? section.current)?.focus();
    section.current?.scrollIntoView({ block: "nearest" });
  }
  useImperativeHandle(ref, () => ({ start: () => showForm(true) }));

  /** The button acts as the list's last row, for keys that do not act on a question. */
  function onListKey(event: KeyboardEvent): void {
    const command = commandFor(event, false);
    const goTo = (index: number): void => focusQuestion(quiz.questions.at(index)?.id ?? "");
    const commands: Partial<Record<RowCommand, () => void>> = {
      first: () => goTo(0),
      previous: () => goTo(-1),
      last: () => goTo(-1),
      step: count > 0 ? onStep : undefined,
      add: () => showForm(true),
    };
    const run = command && commands[command];
    if (!run) return;
    event.preventDefault();
    run();
  }

  function add(content: QuestionContent): void {
    // The form goes when the quiz is full, and the next key must not trigger a shortcut.
    if (count + 1 >= LIMITS.questions) section.current?.focus();
    if (full) return;
    change(adding(content));
    keep(BLANK_DRAFT);
  }

  // Takes over the draft of an earlier visit, and whatever was typed before the script ran.
  const takeOver = useEffectEvent(() => {
    const [text = "", answer = "", keywords = ""] = SERVED_FIELDS.map(
      (field) => controlOf(section.current, field)?.value,
    );
    const kept = drafts.get(NEW_DRAFT);
    // After navigating within the app, the fields show the draft and hold nothing new.
    const isTyped = draft === BLANK_DRAFT && text + answer + keywords !== "";
    if (!isTyped) {
      if (kept && !isBlank(kept) && !location.hash) resumeAt.current = LAST_WRITTEN;
      return;
    }
    const from = kept ?? BLANK_DRAFT;
    const start = { ...from, answer: from.answer + answer, keywords: from.keywords + keywords };
    const room = LIMITS.questions - count;
    const replayed = replayTyping(start, text, room);
    change(...replayed.finished.map(adding));
    keep(replayed.draft);
    if (text.includes("\n") && replayed.field !== "text") resumeAt.current = replayed.field;
  });
  useLayoutEffect(() => takeOver(), []);

  // The field may be one that only the draft's own type has, so this waits until that is drawn.
  const hasDraft = draft !== BLANK_DRAFT;
  useLayoutEffect(() => {
    const name = resumeAt.current;
    if (name === undefined || !hasDraft) return;
    resumeAt.current = undefined;
    const lastWritten = stepsIn(section.current).findLast(({ value }) => value !== "");
    carryOnIn(controlOf(section.current, name) ?? lastWritten);
  }, [hasDraft]);

  useEffect(() => {
    const element = section.current;
    if (element?.contains(document.activeElement)) element.scrollIntoView({ block: "nearest" });
  }, [count]);

  return (
    <section ref={section} tabIndex={-1} aria-label={t("label")} className={styles.entry}>
      {full && (
        <Notice tone="warn">
          <strong>{t("limitReached")}</strong> {t("limitAdvice", { limit: LIMITS.questions })}
        </Notice>
      )}
      {isOpen && (!full || !isBlank(draft)) && (
        <div className={styles.card}>
          <h2 className={styles.title}>
            {full ? t("waiting") : t("title", { number: count + 1, limit: LIMITS.questions })}
          </h2>
          <QuestionForm
            title={t("form")}
            draft={draft}
            purpose="writing"
            autoFocus={startsFocused}
            saveLabel={t("add")}
            leaveLabel={t("finish")}
            hint={t("hint")}
            onChange={keep}
            onSave={add}
            onLeave={() => showForm(false)}
          />
        </div>
      )}
      {!isOpen && !full && (
        <Button
          icon="plus"
          className={styles.again}
          onKeyDown={onListKey}
          onClick={() => showForm(true)}
        >
          {t(isBlank(draft) ? "again" : "resume")}
        </Button>
      )}
    </section>
  );
}
