import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { changeSharing } from "@/app/quizmaster/shared/actions";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { AccountCard } from "@/components/account/AccountCard";
import { ShareLink } from "@/components/authoring/sharing/ShareLink";
import { database } from "@/lib/server/database";
import { joinAddresses } from "@/lib/server/http/addresses";
import { currentTranslator } from "@/lib/server/locale";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { shareTokenOf } from "@/lib/server/authoring/sharing/sharing";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await currentTranslator())("library.quiz.share") };
}

export default async function SharePage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id } = await props.params;
  const author = await requireAuthor(`/quizmaster/quiz/${id}/share`);
  const [db, t] = [database(), await currentTranslator()];
  const { name } = findQuiz(db, id, changeableBy(author.id)) ?? notFound();
  return (
    <Words areas={["account", "sharing"]}>
      <AccountCard title={t("library.quiz.share")} text={t("sharing.give.text", { name })}>
        <ShareLink
          quizId={id}
          token={shareTokenOf(db, id)}
          addresses={await joinAddresses()}
          change={changeSharing}
        />
      </AccountCard>
    </Words>
  );
}
