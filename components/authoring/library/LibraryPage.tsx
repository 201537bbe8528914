"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { useIsReturning } from "@/components/sync/FreshOnReturn";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import type { Result } from "@/lib/common/result";
import type { ChangeLibrary, ListTargets, SendQuestions } from "@/lib/authoring/library/library";
import type { Found } from "@/lib/server/authoring/library/search";
import type { Library } from "@/lib/server/authoring/library/shelves";
import { AskingDialog } from "./AskingDialog";
import styles from "./LibraryPage.module.css";
import { NewQuizForm } from "./NewQuizForm";
import type { CreateQuiz } from "./NewQuizForm";
import { NewsBar } from "./NewsBar";
import { useKeptPlace } from "./place";
import { SearchBox } from "./SearchBox";
import { SearchResults } from "./SearchResults";
import { Shelves } from "./Shelves";
import { useDesk } from "./useDesk";

interface Props {
  /** Undefined when search results stand in its place. */
  library: Library | undefined;
  folders: string[];
  query: string;
  /** Undefined when nothing is being searched for. */
  searched: Result<Found, "queryTooLong"> | undefined;
  create: CreateQuiz;
  change: ChangeLibrary;
  listTargets: ListTargets;
  send: SendQuestions;
}

export function LibraryPage(props: Props): ReactElement {
  const { library, folders, query, searched } = props;
  const t = useTranslations("library");
  const desk = useDesk(props.change);
  const found = searched?.ok ? searched.value : undefined;
  const isReturning = useIsReturning();
  const keepPlace = useKeptPlace(folders);
  return (
    <AuthorPage className={styles.page} onClickCapture={keepPlace}>
      <h1>{t("title")}</h1>
      <div className={styles.tools}>
        <NewQuizForm create={props.create} autoFocus={!searched && !isReturning} />
        <SearchBox query={query} />
      </div>
      <p role="status" className={found ? styles.aside : "spoken"}>
        {found && (
          <>
            {t(found.isCapped ? "search.summaryCapped" : "search.summary", {
              quizzes: found.quizCount,
              questions: found.hits.length,
            })}{" "}
            <Link href={LIBRARY_PATH}>{t("search.clear")}</Link>
          </>
        )}
      </p>
      {searched?.ok === false && (
        <Notice tone="bad">{t(`search.${searched.refusal.code}`, searched.refusal.values)}</Notice>
      )}
      {found && (
        <SearchResults
          query={query}
          found={found}
          listTargets={props.listTargets}
          send={props.send}
          desk={desk}
        />
      )}
      {library && <Shelves library={library} desk={desk} />}
      {desk.asking && <AskingDialog desk={desk} asking={desk.asking} folders={folders} />}
      <NewsBar desk={desk} />
    </AuthorPage>
  );
}
