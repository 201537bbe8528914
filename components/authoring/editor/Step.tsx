import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { shortcutKey } from "@/components/ui/keys";
import { BLANK_DRAFT, isBlank } from "@/lib/authoring/editor/draft";
import styles from "./Dialogs.module.css";
import { QuestionCard } from "./QuestionCard";
import { Rewrite } from "./Rewrite";
import { useEditing } from "./useEditing";

export const STEP_MODES = ["review", "delete", "replace"] as const;
export type StepMode = (typeof STEP_MODES)[number];

/** The 1984 game's keys work in every language, as well as the language's own. */
const REPLY_KEYS = { yes: "y", no: "n", quit: "q" } as const;
const REPLIES = ["yes", "no", "quit"] as const;

interface Props {
  mode: StepMode;
  index: number;
  onGo: (index: number) => void;
  onQuit: () => void;
}

export function Step({ mode, index, onGo, onQuit }: Props): ReactElement {
  const t = useTranslations("editor.step");
  const { quiz, drafts, change } = useEditing();
  const question = quiz.questions[index];
  const board = useRef<HTMLDivElement>(null);
  const [replacing, setReplacing] = useState<string>();
  const [changed, setChanged] = useState(0);

  useLayoutEffect(() => {
    if (!replacing) board.current?.focus();
  }, [replacing, question?.id]);

  // A replacement left half typed stays open in the list. One never begun is dropped.
  useEffect(() => {
    if (!replacing) return;
    return () => {
      const draft = drafts.get(replacing);
      if (draft && isBlank(draft)) drafts.put(replacing, undefined);
    };
  }, [drafts, replacing]);

  function yes(): void {
    if (!question) return onQuit();
    const { id: questionId, version: base } = question;
    if (mode === "review") onGo(index + 1);
    else if (mode === "delete") {
      // The next question moves up into this one's place.
      change({ kind: "delete", questionId, base });
      setChanged(changed + 1);
    } else {
      drafts.begin(questionId, { ...BLANK_DRAFT, base });
      setReplacing(questionId);
    }
  }
  const no = (): void => (mode === "review" || !question ? onQuit() : onGo(index + 1));
  const replies = { yes, no, quit: onQuit };

  function replaced(saved: boolean): void {
    setReplacing(undefined);
    if (!saved) return;
    setChanged(changed + 1);
    onGo(index + 1);
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const key = shortcutKey(event);
    const reply = REPLIES.find((one) =>
      [REPLY_KEYS[one], t(`keys.${one}`).toLowerCase()].some((letter) => letter === key),
    );
    if (reply) return replies[reply];
    if (key === "arrowleft") return () => onGo(Math.max(index - 1, 0));
    if (key === "arrowright") return () => question && onGo(index + 1);
    const isHarmless = mode === "review" || !question;
    return key === "enter" && isHarmless && event.target === board.current ? yes : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = replacing ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A held Y must not delete a whole quiz.
    if (!event.repeat) action();
  }

  const place = t("place", { number: index + 1, count: quiz.questions.length });
  return (
    <div ref={board} tabIndex={-1} data-autofocus className={styles.board} onKeyDown={onKeyDown}>
      <div aria-live="polite" aria-atomic className={styles.stack}>
        <p className={styles.place}>
          <span>{question && place}</span>
          {mode !== "review" && changed > 0 && (
            <span>{t(`tally.${mode}`, { count: changed })}</span>
          )}
        </p>
        {question && <QuestionCard question={question} />}
        {!replacing && <p className={styles.prompt}>{t(question ? `prompts.${mode}` : "end")}</p>}
      </div>
      {replacing ? (
        <Rewrite
          autoFocus
          questionId={replacing}
          title={t("replacement")}
          purpose="writing"
          onDone={replaced}
        />
      ) : (
        <div className={styles.replies}>
          {REPLIES.filter((reply) => question || reply === "quit").map((reply) => (
            <Button
              key={reply}
              tone={reply !== "yes" ? "plain" : mode === "delete" ? "danger" : "primary"}
              aria-keyshortcuts={t(`keys.${reply}`)}
              onClick={replies[reply]}
            >
              {t(reply)} <kbd aria-hidden="true">{t(`keys.${reply}`)}</kbd>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
