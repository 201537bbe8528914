import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { ExportPage } from "@/components/authoring/export/ExportPage";
import { adviceOn } from "@/lib/formats/write/advice";
import { WRITERS } from "@/lib/formats/write/writers";
import { LIMITS } from "@/lib/quiz/limits";
import { questionCountOf } from "@/lib/quiz/quiz";
import { database } from "@/lib/server/database";
import { currentLocale } from "@/lib/server/locale";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { surveyInWorker } from "@/lib/server/authoring/export/export-thread";
import { listOwnQuizzes } from "@/lib/server/authoring/export/exports";
import { requireAuthor } from "../signed-in";

export const generateMetadata = titled("exporting.title");

export default async function Export(props: {
  searchParams: Promise<{ quiz?: string | string[] }>;
}): Promise<ReactElement> {
  const id = (await props.searchParams).quiz?.toString();
  const author = await requireAuthor(
    `/quizmaster/export${id ? `?${new URLSearchParams({ quiz: id })}` : ""}`,
  );
  const db = database();
  const quiz = id ? (findQuiz(db, id, readableBy(author.id)) ?? notFound()) : undefined;
  const quizzes = quiz ? [quiz] : listOwnQuizzes(db, author.id);
  const locale = await currentLocale();
  const offers = (await surveyInWorker(db, quizzes)).map((outlook) => ({
    ...adviceOn(outlook, locale, LIMITS.questions),
    ending: WRITERS[outlook.format].ending,
  }));
  return (
    <Words areas={["exporting"]}>
      <ExportPage
        quiz={quiz && { id: quiz.id, name: quiz.name }}
        quizCount={quizzes.length}
        questionCount={questionCountOf(quizzes)}
        offers={offers}
      />
    </Words>
  );
}
