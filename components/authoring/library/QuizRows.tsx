import type { MouseEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { OpenRoom } from "@/components/school/opening/OpenRoom";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/Link";
import { Menu } from "@/components/ui/Menu";
import type { LibraryChange } from "@/lib/authoring/library/library";
import { roundsOnPaperPath } from "@/lib/authoring/paper/options";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { rowAnchor } from "./place";
import styles from "./Rows.module.css";
import type { Desk } from "./useDesk";

interface Props {
  quiz: StoredQuiz;
  desk: Desk;
}

function QuizMenu({ quiz, desk }: Props): ReactElement {
  const t = useTranslations();
  const { id: quizId, name, isPack } = quiz;
  const address = `/quizmaster/quiz/${quizId}`;
  return (
    <Menu button={{ icon: "more", "aria-label": t("library.quiz.more", { name }) }}>
      <LinkButton tone="quiet" icon="forward" href={address}>
        {t(isPack ? "library.quiz.view" : "library.quiz.edit")}
      </LinkButton>
      {!isPack && (
        <>
          <Button tone="quiet" icon="edit" onClick={() => desk.ask({ about: "rename", quiz })}>
            {t("library.quiz.rename")}
          </Button>
          <Button tone="quiet" icon="folder" onClick={() => desk.ask({ about: "file", quiz })}>
            {t("library.quiz.file")}
          </Button>
          <Button tone="quiet" icon="copy" onClick={() => desk.change({ type: "copy", quizId })}>
            {t("library.quiz.copy")}
          </Button>
          <LinkButton tone="quiet" icon="link" href={`${address}/share`}>
            {t("library.quiz.share")}
          </LinkButton>
        </>
      )}
      {quiz.questionCount > 0 && (
        <>
          <LinkButton
            tone="quiet"
            icon="people"
            href={`${ROOMS_PATH}/new?quiz=${quizId}&way=together`}
          >
            {t("library.quiz.together")}
          </LinkButton>
          <LinkButton tone="quiet" icon="screen" href={roundsOnPaperPath("slides", [quizId])}>
            {t("library.quiz.slides")}
          </LinkButton>
        </>
      )}
      <LinkButton tone="quiet" icon="print" href={`${address}/print`}>
        {t("common.print")}
      </LinkButton>
      <LinkButton tone="quiet" icon="download" href={`/quizmaster/export?quiz=${quizId}`}>
        {t("library.quiz.export")}
      </LinkButton>
      {!isPack && (
        <>
          <hr />
          <Button tone="quiet" icon="bin" onClick={() => desk.change({ type: "bin", quizId })}>
            {t("library.quiz.bin")}
          </Button>
        </>
      )}
    </Menu>
  );
}

function QuizRow({ quiz, desk }: Props): ReactElement {
  const t = useTranslations();
  const { id: quizId, name, isOpen, questionCount, draftCount } = quiz;
  // The reply can come between the clicks of a double click, which must still count as one.
  const once = (change: LibraryChange) => (event: MouseEvent) => {
    if (event.detail < 2) desk.change(change);
  };
  return (
    <li id={rowAnchor(quizId)} className={styles.row}>
      <div className={styles.title}>
        <Link href={`/quizmaster/quiz/${quizId}`}>{name}</Link>
        {quiz.modelWritten && <span className={styles.tag}>{t("common.modelWritten")}</span>}
        {draftCount > 0 && (
          <span className={styles.tag}>{t("common.draftCount", { count: draftCount })}</span>
        )}
      </div>
      <div className={styles.facts}>
        <span>{t(`common.kinds.${quiz.kind}`)}</span>
        <span>{t("common.questionCount", { count: questionCount })}</span>
      </div>
      <div className={styles.controls}>
        {quiz.isPack ? (
          <Button
            tone="quiet"
            icon="copy"
            className={styles.standing}
            aria-label={t("library.quiz.copyNamed", { name })}
            onClick={once({ type: "copy", quizId })}
          >
            {t("library.quiz.copy")}
          </Button>
        ) : (
          <Button
            tone="quiet"
            icon={isOpen ? "unlock" : "lock"}
            className={classes(styles.standing, isOpen && styles.open)}
            title={t("library.sharing.meaning")}
            aria-label={t(`library.sharing.${isOpen ? "makePrivate" : "makeOpen"}`, { name })}
            onClick={once({ type: "setOpen", quizId, isOpen: !isOpen })}
          >
            {t(`library.sharing.${isOpen ? "open" : "private"}`)}
          </Button>
        )}
        {questionCount > 0 ? (
          <LinkButton
            tone="quiet"
            icon="play"
            className={styles.play}
            href={`/show?quiz=${quizId}`}
            aria-label={t("library.quiz.playNamed", { name })}
          >
            {t("library.quiz.play")}
          </LinkButton>
        ) : (
          <Button tone="quiet" icon="play" disabled title={t("library.quiz.nothingToPlay")}>
            {t("library.quiz.play")}
          </Button>
        )}
        <OpenRoom quizId={quizId} name={name} isEmpty={questionCount === 0} />
        <QuizMenu quiz={quiz} desk={desk} />
      </div>
    </li>
  );
}

export function QuizRows({ quizzes, desk }: { quizzes: StoredQuiz[]; desk: Desk }): ReactElement {
  return (
    <ul className={classes("ruled-list", styles.rows)}>
      {quizzes.map((quiz) => (
        <QuizRow key={quiz.id} quiz={quiz} desk={desk} />
      ))}
    </ul>
  );
}
