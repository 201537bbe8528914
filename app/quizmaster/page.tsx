import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { LibraryPage } from "@/components/authoring/library/LibraryPage";
import { libraryAddress } from "@/lib/authoring/library/library";
import { tidyLine } from "@/lib/quiz/text";
import { hasAccounts } from "@/lib/server/account/accounts";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { searchLibrary } from "@/lib/server/authoring/library/search";
import { foldersOf, readLibrary } from "@/lib/server/authoring/library/shelves";
import { changeLibrary, createNamedQuiz, listSendTargets, sendQuestions } from "./actions";
import { LatestImport } from "./import/latest-import";
import { NoAccounts } from "./no-accounts";
import { requireAuthor } from "./signed-in";

export const generateMetadata = titled("library.title");

export default async function Library(props: {
  searchParams: Promise<{ q?: unknown; page?: unknown }>;
}): Promise<ReactElement> {
  const { q, page } = await props.searchParams;
  const query = typeof q === "string" ? tidyLine(q) : "";
  const db = database();
  if (!hasAccounts(db)) return <NoAccounts />;
  const author = await requireAuthor(libraryAddress(query, Number(page)));
  const searched = query === "" ? undefined : searchLibrary(db, author.id, query, Number(page));
  const locale = await currentLocale();
  return (
    <Words areas={["library", "rooms"]}>
      <LatestImport authorId={author.id} />
      <LibraryPage
        library={searched?.ok ? undefined : readLibrary(db, author.id, Number(page), locale)}
        folders={foldersOf(db, author.id, locale)}
        query={query}
        searched={searched}
        create={createNamedQuiz}
        change={changeLibrary}
        listTargets={listSendTargets}
        send={sendQuestions}
      />
    </Words>
  );
}
