import { useEffect, useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { randomId } from "@/components/sync/random-id";
import { isFull } from "@/lib/authoring/editor/apply";
import { questionOf } from "@/lib/authoring/editor/edit";
import type { Change } from "@/lib/authoring/editor/edit";
import { insistOn } from "@/lib/authoring/editor/undo";
import styles from "./HeldEdit.module.css";
import { QuestionCard } from "./QuestionCard";
import { useShelved } from "./shelf";
import { useEditing } from "./useEditing";
import type { Held } from "./useEditing";

const DEEDS: Partial<Record<Change["kind"], "deleted" | "moved" | "reopened">> = {
  delete: "deleted",
  dismiss: "deleted",
  reorder: "moved",
  reopen: "reopened",
};

function Reason({ refusal: { code, values } }: Pick<Held, "refusal">): string {
  const t = useTranslations();
  switch (code) {
    case "changedElsewhere":
    case "gone":
    case "quizFull":
    case "quizInBin":
    case "longNeeded":
      return t(`editor.refusals.${code}`, values);
    default:
      return t(`questions.problems.${code}`, values);
  }
}

/** A refused edit beside what is stored, for the author to choose between. */
export function HeldEdit({ name }: { name: string }): ReactElement | undefined {
  const t = useTranslations("editor.held");
  const { quiz, held, change } = useEditing();
  const kept = useShelved(held, name);
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    const isTyping = document.activeElement?.matches("input, textarea");
    if (!isTyping) section.current?.scrollIntoView({ block: "nearest" });
  }, []);

  if (!kept) return undefined;
  const { edit, refusal } = kept;
  const mine = "content" in edit ? edit.content : undefined;
  const theirs = questionOf(quiz, edit);
  const title = theirs ? t("titleOf", { number: quiz.questions.indexOf(theirs) + 1 }) : t("title");
  const isDeletion = edit.kind === "delete";
  const lacksRoom = mine !== undefined && !theirs && isFull(quiz);

  function settle(...changes: Change[]): void {
    change(...changes);
    held.put(name, undefined);
  }

  const insistence = mine ? (theirs ? "keepMine" : "addMine") : isDeletion ? "delete" : "again";
  return (
    <section ref={section} className={styles.held} aria-label={title}>
      <Notice tone="bad">
        <strong>{title}.</strong> <Reason refusal={refusal} />
      </Notice>
      <div className={styles.versions}>
        <div className={styles.version}>
          <h2>{t("mine")}</h2>
          {mine ? (
            <QuestionCard question={mine} against={theirs} />
          ) : (
            <p>{t(DEEDS[edit.kind] ?? "settings")}</p>
          )}
          <Button disabled={lacksRoom} onClick={() => settle(insistOn(edit, quiz, randomId()))}>
            {t(lacksRoom ? "noRoom" : insistence)}
          </Button>
        </div>
        <div className={styles.version}>
          <h2>{t("theirs")}</h2>
          {theirs ? (
            <QuestionCard question={theirs} against={mine} />
          ) : (
            <p>{t(edit.kind === "settings" ? "unchanged" : "absent")}</p>
          )}
          <Button onClick={() => settle()}>{t(theirs ? "keepTheirs" : "discard")}</Button>
        </div>
      </div>
      {mine && theirs && !isFull(quiz) && (
        <Button
          tone="quiet"
          icon="copy"
          onClick={() => settle({ kind: "add", questionId: randomId(), content: mine })}
        >
          {t("keepBoth")}
        </Button>
      )}
    </section>
  );
}
