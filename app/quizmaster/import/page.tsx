import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Importer } from "@/components/authoring/import/Importer";
import { FilePage } from "@/components/authoring/FilePage";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { requireAuthor } from "../signed-in";

export const generateMetadata = titled("importing.title");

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
    <FilePage
      quizId={quiz?.id}
      title={quiz ? t("importing.titleInto", { name: quiz.name }) : t("importing.title")}
      lead={t("importing.lead")}
    >
      <Words areas={["importing", "questions"]}>
        <Importer key={`${author.id}:${quiz?.id}`} authorId={author.id} into={quiz?.id} />
      </Words>
    </FilePage>
  );
}
