import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Link } from "@/components/ui/Link";
import { inFolders, libraryAddress } from "@/lib/authoring/library/library";
import type { Library } from "@/lib/server/authoring/library/shelves";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { EmptyShelf } from "./EmptyShelf";
import styles from "./LibraryPage.module.css";
import { QuizPager } from "./QuizPager";
import { QuizRows } from "./QuizRows";
import rows from "./Rows.module.css";
import type { Desk } from "./useDesk";

interface Props {
  quizzes: StoredQuiz[];
  desk: Desk;
}

/** Uses code points, since a folder's name may hold spaces and an id may not. */
function anchorOf(folder: string): string {
  return `folder-${Array.from(folder, (character) => character.codePointAt(0)).join("-")}`;
}

/** Leads to any folder at once, on whichever page it begins. */
function FolderLinks({ starts }: { starts: Library["folderStarts"] }): ReactElement | null {
  const t = useTranslations("library.paging");
  const named = starts.filter(({ folder }) => folder !== "");
  if (named.length === 0) return null;
  return (
    <details className={styles.contents}>
      <summary>{t("folders", { count: named.length })}</summary>
      <ul>
        {named.map(({ folder, page }) => (
          <li key={folder}>
            <Link href={`${libraryAddress("", page)}#${anchorOf(folder)}`}>{folder}</Link>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Folder({ folder, quizzes, desk }: Props & { folder: string }): ReactElement {
  const t = useTranslations("library.naming");
  if (folder === "") return <QuizRows quizzes={quizzes} desk={desk} />;
  return (
    <div role="group" aria-label={folder} id={anchorOf(folder)}>
      <div className={styles.folder}>
        <Icon name="folder" />
        <h3>{folder}</h3>
        <Button
          tone="quiet"
          icon="edit"
          aria-label={t("renameFolderNamed", { name: folder })}
          onClick={() => desk.ask({ about: "renameFolder", folder })}
        />
      </div>
      <QuizRows quizzes={quizzes} desk={desk} />
    </div>
  );
}

function Bin({ quizzes, desk }: Props): ReactElement {
  const t = useTranslations();
  return (
    <details className={styles.bin}>
      <summary>{t("library.bin.title", { count: quizzes.length })}</summary>
      <p className={styles.aside}>{t("library.bin.text")}</p>
      <ul className={classes("ruled-list", rows.rows)}>
        {quizzes.map((quiz) => (
          <li key={quiz.id} className={rows.row}>
            <div className={rows.title}>{quiz.name}</div>
            <div className={rows.facts}>
              <span>{t("common.questionCount", { count: quiz.questionCount })}</span>
            </div>
            <div className={rows.controls}>
              <Button
                tone="quiet"
                icon="undo"
                aria-label={t("library.bin.restoreNamed", { name: quiz.name })}
                onClick={() => desk.change({ type: "restore", quizId: quiz.id })}
              >
                {t("library.bin.restore")}
              </Button>
              <Button
                tone="quiet"
                icon="bin"
                aria-label={t("library.bin.eraseNamed", { name: quiz.name })}
                onClick={() => desk.ask({ about: "erase", quiz })}
              >
                {t("library.bin.erase")}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Shelves({ library, desk }: { library: Library; desk: Desk }): ReactElement {
  const t = useTranslations("library");
  const locale = useLocale();
  const { own, paging, folderStarts, packs, bin } = library;
  return (
    <>
      {own.length === 0 ? (
        <EmptyShelf title={t("empty.title")} text={t("empty.text")} />
      ) : (
        <section aria-label={t("own")} className={styles.shelf}>
          <header>
            <h2>{t("own")}</h2>
            <p className={styles.aside}>{t("sharing.meaning")}</p>
          </header>
          {paging.pages > 1 && <FolderLinks starts={folderStarts} />}
          {inFolders(own, locale).map((group) => (
            <Folder key={group.folder} {...group} desk={desk} />
          ))}
          <QuizPager paging={paging} query="" />
          <LinkButton
            href="/quizmaster/export"
            tone="quiet"
            icon="download"
            className={styles.exportAll}
          >
            {t("exportAll")}
          </LinkButton>
        </section>
      )}
      <section aria-label={t("packs.title")} className={styles.shelf}>
        <header>
          <h2>{t("packs.title")}</h2>
          <p className={styles.aside}>{t("packs.text")}</p>
        </header>
        <QuizRows quizzes={packs} desk={desk} />
      </section>
      {bin.length > 0 && <Bin quizzes={bin} desk={desk} />}
    </>
  );
}
