import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { PrintOptions } from "@/components/paper/PrintOptions";
import { Printout } from "@/components/paper/Printout";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { printChoicesOf } from "@/lib/paper/printout";
import { LIMITS } from "@/lib/quiz/limits";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { listQuestions } from "@/lib/server/questions";
import { findQuiz, readableBy } from "@/lib/server/quizzes";
import type { StoredQuiz } from "@/lib/server/quizzes";
import styles from "./page.module.css";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ sheet?: unknown; from?: unknown }>;
}

async function quizToPrint({ params, searchParams }: Props): Promise<StoredQuiz> {
  const { id } = await params;
  const { sheet, from } = printChoicesOf(await searchParams, LIMITS.questions);
  const author = await requireAuthor(`/quizmaster/quiz/${id}/print?sheet=${sheet}&from=${from}`);
  return findQuiz(database(), id, readableBy(author.id)) ?? notFound();
}

/** A browser names the PDF after the page's title. */
export async function generateMetadata(props: Props): Promise<Metadata> {
  const { name, questionCount } = await quizToPrint(props);
  const { sheet } = printChoicesOf(await props.searchParams, questionCount);
  const t = await currentTranslator();
  return { title: { absolute: `${name} – ${t(`paper.sheets.${sheet}`)}` } };
}

export default async function PrintPage(props: Props): Promise<ReactElement> {
  const quiz = await quizToPrint(props);
  const questions = listQuestions(database(), quiz.id);
  const choices = printChoicesOf(await props.searchParams, questions.length);
  const backHref = `/quizmaster/quiz/${quiz.id}`;
  const t = await currentTranslator();
  if (questions.length === 0) {
    return (
      <MessagePage title={quiz.name} text={t("paper.empty")}>
        <LinkButton href={backHref} tone="primary" icon="back">
          {t("common.back")}
        </LinkButton>
      </MessagePage>
    );
  }
  return (
    <main className={styles.page}>
      <Words areas={["paper"]}>
        <PrintOptions choices={choices} count={questions.length} backHref={backHref} />
      </Words>
      <Printout quiz={quiz} questions={questions} choices={choices} t={t} />
    </main>
  );
}
