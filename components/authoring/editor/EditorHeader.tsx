import { useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LibraryLink } from "@/components/authoring/library/LibraryLink";
import { OpenRoom } from "@/components/school/opening/OpenRoom";
import { Button, LinkButton } from "@/components/ui/Button";
import { againstClock, totalMarks } from "@/lib/quiz/types/types";
import styles from "./Editor.module.css";
import { SavingFirst } from "./SavingFirst";
import { SettingsDialog } from "./SettingsDialog";
import { useEditing } from "./useEditing";

interface Props {
  modelWritten: boolean;
  /** Shown for a starter pack, in place of the settings button. */
  packAction: ReactNode;
}

export function EditorHeader({ modelWritten, packAction }: Props): ReactElement {
  const t = useTranslations();
  const { quizId, quiz, readOnly } = useEditing();
  const { name, kind, isOpen } = quiz.settings;
  const count = quiz.questions.length;
  const untimed = count - againstClock(quiz.questions).length;
  const [showsSettings, setShowsSettings] = useState(false);

  return (
    <header className={styles.header}>
      <LibraryLink tone="quiet" icon="back" aria-label={t("editor.header.library")} />
      <div className={styles.naming}>
        <h1>{name}</h1>
        <p className={styles.facts}>
          <span>{t("editor.header.count", { count })}</span>
          {count > 0 && <span>{t("questions.marks", { count: totalMarks(quiz.questions) })}</span>}
          <span>{t(`common.kinds.${kind}`)}</span>
          <span>{t(`editor.header.${readOnly ? "pack" : isOpen ? "open" : "private"}`)}</span>
          {modelWritten && <span>{t("common.modelWritten")}</span>}
          {untimed > 0 && <span>{t("editor.header.untimed", { count: untimed })}</span>}
        </p>
      </div>
      <div className={styles.links}>
        {!readOnly && (
          <>
            <Button tone="quiet" icon="edit" onClick={() => setShowsSettings(true)}>
              <span className={styles.wording}>{t("editor.header.settings")}</span>
            </Button>
            <LinkButton href={`/quizmaster/import?into=${quizId}`} tone="quiet" icon="upload">
              <span className={styles.wording}>{t("editor.header.import")}</span>
            </LinkButton>
          </>
        )}
        <SavingFirst>
          {!readOnly && (
            <LinkButton href={`/quizmaster/quiz/${quizId}/share`} tone="quiet" icon="link">
              <span className={styles.wording}>{t("library.quiz.share")}</span>
            </LinkButton>
          )}
          <LinkButton href={`/quizmaster/export?quiz=${quizId}`} tone="quiet" icon="download">
            <span className={styles.wording}>{t("editor.header.export")}</span>
          </LinkButton>
          <LinkButton href={`/quizmaster/quiz/${quizId}/print`} tone="quiet" icon="print">
            <span className={styles.wording}>{t("common.print")}</span>
          </LinkButton>
          {readOnly && packAction}
          {count > 0 && <OpenRoom quizId={quizId} name={name} isEmpty={false} />}
          {count > untimed && (
            <LinkButton href={`/show?quiz=${quizId}`} tone="primary" icon="play">
              {t("editor.header.play")}
            </LinkButton>
          )}
        </SavingFirst>
      </div>
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </header>
  );
}
