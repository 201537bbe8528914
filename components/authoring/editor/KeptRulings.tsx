import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { request } from "@/components/sync/request";
import { useCall } from "@/components/sync/useCall";
import { usePreview } from "@/components/sync/usePreview";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Notice } from "@/components/ui/Notice";
import { answersOfParts } from "@/lib/quiz/part";
import type { Question } from "@/lib/quiz/quiz";
import type { ListedRuling } from "@/lib/server/authoring/editor/kept-rulings";
import styles from "./KeptRulings.module.css";
import { useEditing } from "./useEditing";

interface Props {
  question: Question;
  number: number;
  onRemoved: () => void;
  onClose: () => void;
}

const typedIn = ({ texts }: ListedRuling): string => texts.map((text) => text || "—").join("; ");

function Said({ ruling, question }: { ruling: ListedRuling; question: Question }): ReactElement {
  const t = useTranslations("editor.kept");
  const { part, marks, outOf, ticks, isUsed } = ruling;
  const ticked = isUsed ? answersOfParts(question).filter((_, at) => ticks?.[at]) : [];
  return (
    <p className={styles.aside}>
      <strong className={marks === outOf ? styles.full : undefined}>
        {outOf > 1 ? t("marks", { marks, outOf }) : t(marks > 0 ? "accepted" : "rejected")}
      </strong>
      {part !== null && ` · ${t("gap", { number: part + 1 })}`}
      {ticked.length > 0 && (
        <>
          {" "}
          · <Written text={ticked.join("; ")} />
        </>
      )}
      {!isUsed && ` · ${t("unused")}`}
    </p>
  );
}

/** The rulings that the author's rooms have left with a question, to look over and remove. */
export function KeptRulings({ question, number, onRemoved, onClose }: Props): ReactElement {
  const t = useTranslations("editor.kept");
  const { quizId, quiz } = useEditing();
  const url = `/api/quizzes/${quizId}/rulings`;
  const first = usePreview<ListedRuling[]>(`${url}?question=${question.id}`);
  const [left, setLeft] = useState<ListedRuling[]>();
  const [isAsking, setAsking] = useState(false);
  const { call, failure } = useCall();
  const body = useRef<HTMLDivElement>(null);
  const rulings = left ?? first.reply;

  function remove(id?: string): void {
    call(() => request<ListedRuling[]>(url, { body: { questionId: question.id, id } }), {
      onDone(rest) {
        setLeft(rest);
        setAsking(false);
        onRemoved();
        // The button that had the focus is about to go.
        body.current?.focus({ preventScroll: true });
      },
    });
  }

  return (
    <Dialog wide title={t("title", { number })} onClose={onClose}>
      <div ref={body} tabIndex={-1} className={styles.body} aria-busy={!first.isCurrent}>
        <p className={styles.question} lang={quiz.settings.language}>
          <Written text={question.text} />
        </p>
        <p className={styles.aside} role="status">
          {t(rulings?.length === 0 ? "none" : "about")}
        </p>
        {first.isCurrent && !rulings && <Notice tone="warn">{t("unloaded")}</Notice>}
        {rulings && rulings.length > 0 && (
          <ul className={styles.list}>
            {rulings.map((ruling) => (
              <li key={ruling.id}>
                <div>
                  <p className={styles.typed} lang={quiz.settings.language}>
                    {typedIn(ruling)}
                  </p>
                  <Said ruling={ruling} question={question} />
                </div>
                <Button
                  tone="quiet"
                  aria-label={t("removeOne", { typed: typedIn(ruling) })}
                  // Ignores a double click's second click, which would remove the next ruling.
                  onClick={(event) => event.detail < 2 && remove(ruling.id)}
                >
                  {t("remove")}
                </Button>
              </li>
            ))}
          </ul>
        )}
        {failure && <Notice tone="bad">{failure}</Notice>}
        {rulings && rulings.length > 1 && (
          <div className={styles.foot}>
            <Button onClick={() => setAsking(!isAsking)}>
              {t(isAsking ? "keep" : "removeAll")}
            </Button>
            {isAsking && (
              <>
                <Button tone="danger" onClick={(event) => event.detail < 2 && remove()}>
                  {t("confirm")}
                </Button>
                <p role="alert">{t("sure", { count: rulings.length })}</p>
              </>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
