import type { ReactElement } from "react";
import { Words } from "@/app/words";
import { ImportNotice } from "@/components/authoring/import/ImportNotice";
import { database } from "@/lib/server/database";
import { recentImport } from "@/lib/server/authoring/import/import-undo";
import type { RecentImport } from "@/lib/server/authoring/import/import-undo";
import { undoRecentImport } from "./actions";

interface Props {
  authorId: string;
  /** The quiz that is open, if any. An import that did not touch it goes unmentioned. */
  quizId?: string;
}

function newsFor({ authorId, quizId }: Props): RecentImport | undefined {
  const recent = recentImport(database(), authorId, Date.now());
  return quizId === undefined || recent?.quizIds.includes(quizId) ? recent : undefined;
}

export function LatestImport(props: Props): ReactElement | null {
  const recent = newsFor(props);
  if (!recent) return null;
  const { quizIds, ...news } = recent;
  return (
    <Words areas={["importing"]}>
      <ImportNotice
        {...news}
        quizCount={quizIds.length}
        quizId={props.quizId}
        undo={undoRecentImport}
      />
    </Words>
  );
}
