import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Importer } from "@/components/authoring/import/Importer";
import { TransferPage } from "@/components/authoring/import/ImportPage";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { requireAuthor } from "../signed-in";

export const generateMetadata = titled("transfer.title");

export default async function ImportPage(props: {
  searchParams: Promise<{ into?: string | string[] }>;
}): Promise<ReactElement> {
  const into = (await props.searchParams).into?.toString();
  const author = await requireAuthor(
    `/quizmaster/import${into ? `?${new URLSearchParams({ into })}` : ""}`,
  );
  const quiz = into
    ? (findQuiz(database(), into, changeableBy(author.id)) ?? notFound())
    : undefined;
  const t = await currentTranslator();
  return (
    <TransferPage
      quizId={quiz?.id}
      title={quiz ? t("transfer.titleInto", { name: quiz.name }) : t("transfer.title")}
      lead={t("transfer.lead")}
    >
      <Words areas={["transfer", "questions"]}>
        <Importer key={quiz?.id} into={quiz?.id} />
      </Words>
    </TransferPage>
  );
}
