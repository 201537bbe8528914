import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { openRoomForPaper } from "@/app/quizmaster/rooms/actions";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { WhoSatIt } from "@/components/school/paper-marks/WhoSatIt";
import { totalMarks } from "@/lib/quiz/types/types";
import { paperSittersPath } from "@/lib/school/opening/opening";
import { findPaper } from "@/lib/server/authoring/paper/papers";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { listClasses } from "@/lib/server/school/classes/classes";
import { roomsForPaper } from "@/lib/server/school/paper-marks/paper-rooms";

export const generateMetadata = titled("paperMarks.title");

export default async function WhoSatItPage(props: {
  params: Promise<{ code: string }>;
}): Promise<ReactElement> {
  const { code } = await props.params;
  const [db, author] = [database(), await requireAuthor(paperSittersPath(code))];
  const paper = findPaper(db, author.id, code) ?? notFound();
  const { title, quizId, versions } = paper;
  const questions = versions[0]?.questions ?? [];
  return (
    <Words areas={["paperMarks", "rooms"]}>
      <WhoSatIt
        paper={{ code, title, quizId, count: questions.length, marks: totalMarks(questions) }}
        classes={listClasses(db, author.id)}
        rooms={roomsForPaper(db, author.id, paper, playTime(db))}
        open={openRoomForPaper}
      />
    </Words>
  );
}
