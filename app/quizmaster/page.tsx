import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { LibraryPage } from "@/components/library/LibraryPage";
import { libraryAddress } from "@/lib/library/library";
import { tidyLine } from "@/lib/quiz/text";
import { hasAccounts } from "@/lib/server/accounts/accounts";
import { database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { readLibrary } from "@/lib/server/quizzes/library";
import { searchLibrary } from "@/lib/server/quizzes/search";
import { changeLibrary, createNamedQuiz, sendQuestions } from "./actions";
import { LatestImport } from "./import/latest-import";
import { NoAccounts } from "./no-accounts";
import { openUsualRoom } from "./rooms/actions";
import { requireAuthor } from "./signed-in";

export const generateMetadata = titled("library.title");

export default async function Library(props: {
  searchParams: Promise<{ q?: unknown }>;
}): Promise<ReactElement> {
  const { q } = await props.searchParams;
  const query = typeof q === "string" ? tidyLine(q) : "";
  const db = database();
  if (!hasAccounts(db)) return <NoAccounts />;
  const author = await requireAuthor(libraryAddress(query));
  return (
    <Words areas={["library", "rooms"]}>
      <LatestImport authorId={author.id} />
      <LibraryPage
        library={readLibrary(db, author.id)}
        readingId={newId()}
        query={query}
        searched={query === "" ? undefined : searchLibrary(db, author.id, query)}
        create={createNamedQuiz}
        change={changeLibrary}
        send={sendQuestions}
        openRoom={openUsualRoom}
      />
    </Words>
  );
}
