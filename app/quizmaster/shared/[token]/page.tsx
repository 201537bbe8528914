import type { Metadata } from "next";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { AccountCard } from "@/components/account/AccountCard";
import { Sample } from "@/components/authoring/sharing/Sample";
import { SharingForm } from "@/components/authoring/sharing/SharingForm";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { Notice } from "@/components/ui/Notice";
import { sharedQuizPath } from "@/lib/account/links";
import { marksOf } from "@/lib/quiz/types/types";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { currentTranslator } from "@/lib/server/locale";
import { listQuestions } from "@/lib/server/quiz/questions";
import { findShared, nameInLibrary } from "@/lib/server/authoring/sharing/sharing";
import { takeSharedCopy } from "../actions";

const SAMPLE_SIZE = 3;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("sharing.take.title") };
}

export default async function SharedQuizPage(props: {
  params: Promise<{ token: string }>;
}): Promise<ReactElement> {
  const { token } = await props.params;
  const author = await requireAuthor(sharedQuizPath(token));
  const [db, t] = [database(), await currentTranslator()];
  const shared = findShared(db, token);
  if (!shared) {
    return (
      <MessagePage title={t("account.deadLinks.linkUnknown")} text={t("sharing.refusals.linkDead")}>
        <LinkButton href={LIBRARY_PATH} tone="primary">
          {t("account.change.back")}
        </LinkButton>
      </MessagePage>
    );
  }
  const { quiz, owner } = shared;
  const name = nameInLibrary(db, author.id, quiz.name, t("library.copyWord"));
  const sample = listQuestions(db, quiz.id).slice(0, SAMPLE_SIZE);
  return (
    <Words areas={["sharing", "questions"]}>
      <AccountCard
        title={quiz.name}
        text={t("sharing.take.text", { owner: owner.name, count: quiz.questionCount })}
      >
        <Sample
          questions={sample.map((question) => {
            const { id, text, picture, type } = question;
            return { id, text, picture, type, marks: marksOf(question) };
          })}
          language={quiz.language}
          more={quiz.questionCount - sample.length}
        />
        {name !== quiz.name && (
          <Notice tone="warn">
            {t(owner.id === author.id ? "sharing.take.own" : "sharing.take.nameTaken", { name })}
          </Notice>
        )}
        <SharingForm
          action={takeSharedCopy}
          fields={{ token, visitId: newId() }}
          button={{ tone: "primary", icon: "copy", children: t("sharing.take.submit") }}
        />
      </AccountCard>
    </Words>
  );
}
