import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";
import { Importer } from "@/components/transfer/Importer";
import { LinkButton } from "@/components/ui/Button";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { changeableBy, findQuiz } from "@/lib/server/quizzes/quizzes";
import { requireAuthor } from "../signed-in";
import styles from "./page.module.css";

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
    <main className={styles.page}>
      <div className={styles.top}>
        <LinkButton
          href={quiz ? `/quizmaster/quiz/${quiz.id}` : LIBRARY_PATH}
          tone="quiet"
          icon="back"
          aria-label={t("common.back")}
        />
        <div>
          <h1>{quiz ? t("transfer.titleInto", { name: quiz.name }) : t("transfer.title")}</h1>
          <p>{t("transfer.lead")}</p>
        </div>
      </div>
      <Words areas={["transfer", "questions"]}>
        <Importer key={quiz?.id} into={quiz?.id} />
      </Words>
    </main>
  );
}
