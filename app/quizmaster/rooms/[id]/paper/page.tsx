import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { PaperMarks } from "@/components/school/paper-marks/PaperMarks";
import { paperMarksPath } from "@/lib/school/opening/opening";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { findOwnTest, seenGrid } from "@/lib/server/school/paper-marks/grid-view";
import { replayInTurns } from "@/lib/server/school/pupil/attempts";

export const generateMetadata = titled("paperMarks.title");

export default async function PaperMarksPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const [{ id }, locale] = [await props.params, await currentLocale()];
  const [db, author] = [database(), await requireAuthor(paperMarksPath(id))];
  await replayInTurns(db, findOwnTest(db, author.id, id, playTime(db)) ?? notFound());
  const now = playTime(db);
  const room = findOwnTest(db, author.id, id, now) ?? notFound();
  return (
    <Words areas={["paperMarks"]}>
      <PaperMarks key={id} first={seenGrid(db, room, locale, now)} />
    </Words>
  );
}
