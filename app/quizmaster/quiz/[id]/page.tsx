import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { changeLibrary, sendQuestions } from "@/app/quizmaster/actions";
import { LatestImport } from "@/app/quizmaster/import/latest-import";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { Editor } from "@/components/authoring/editor/Editor";
import { LibraryLink } from "@/components/authoring/library/LibraryLink";
import { MessagePage } from "@/components/ui/MessagePage";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { isInBin, savedQuiz } from "@/lib/server/authoring/editor/edits";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";
import { sendTargets } from "@/lib/server/authoring/library/sending";

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const author = await currentAuthor();
  const quiz = author && findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz ? { title: quiz.name } : {};
}

export default async function EditorPage({ params }: Props): Promise<ReactElement> {
  const { id } = await params;
  const author = await requireAuthor(`/quizmaster/quiz/${id}`);
  const db = database();
  const quiz = findQuiz(db, id, readableBy(author.id));
  if (!quiz) {
    if (!isInBin(db, author.id, id)) notFound();
    const t = await currentTranslator();
    return (
      <MessagePage title={t("editor.inBin.title")} text={t("editor.inBin.text")}>
        <LibraryLink tone="primary">{t("editor.header.library")}</LibraryLink>
      </MessagePage>
    );
  }
  return (
    <Words
      areas={[
        "editor",
        "questions",
        "marking",
        "readings",
        "library",
        "rooms",
        "answering",
        "review",
      ]}
    >
      <LatestImport authorId={author.id} quizId={id} />
      <Editor
        key={id}
        quizId={id}
        saved={savedQuiz(db, quiz)}
        isPack={quiz.isPack}
        modelWritten={quiz.modelWritten}
        targets={sendTargets(db, author.id).filter((target) => target.id !== id)}
        sendQuestions={sendQuestions}
        changeLibrary={changeLibrary}
      />
    </Words>
  );
}
