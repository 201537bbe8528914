import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { NightSheets } from "@/components/paper/NightSheets";
import { PrintOptions } from "@/components/paper/PrintOptions";
import type { Paper } from "@/components/paper/Sheet";
import { Slides } from "@/components/paper/Slides";
import { AnswersSheet, TestSheets } from "@/components/paper/TestSheets";
import type { ListedQuiz } from "@/components/paper/WhichQuestions";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { dealVersions } from "@/lib/paper/deal";
import { optionsOf, queryOf } from "@/lib/paper/options";
import type { PaperOptions, Query } from "@/lib/paper/options";
import { roundsOf } from "@/lib/paper/rounds";
import { titleOf } from "@/lib/paper/title";
import { TYPE_SIZES } from "@/lib/paper/type-size";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { listQuestions } from "@/lib/server/quizzes/questions";
import { readableBy, selectQuizzes } from "@/lib/server/quizzes/quizzes";
import type { StoredQuiz } from "@/lib/server/quizzes/quizzes";
import styles from "./page.module.css";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

interface Asked {
  options: PaperOptions;
  quiz: StoredQuiz;
  others: StoredQuiz[];
  added: StoredQuiz[];
}

async function askedFor({ params, searchParams }: Props): Promise<Asked> {
  const { id } = await params;
  const options = optionsOf(await searchParams);
  const author = await requireAuthor(`/quizmaster/quiz/${id}/print?${queryOf(options)}`);
  const readable = selectQuizzes(database(), readableBy(author.id));
  const quiz = readable.find((one) => one.id === id) ?? notFound();
  const others = readable.filter((one) => one !== quiz);
  const added = options.also.flatMap((also) => others.filter((one) => one.id === also));
  return { options, quiz, others, added };
}

function listed({ id, name, questionCount }: StoredQuiz): ListedQuiz {
  return { id, name, questionCount };
}

/** A browser names the PDF after the page's title. */
export async function generateMetadata(props: Props): Promise<Metadata> {
  const { options, quiz, added } = await askedFor(props);
  const t = await currentTranslator();
  const title = options.title || titleOf([quiz, ...added]);
  return { title: { absolute: `${title} – ${t(`paper.sheets.${options.sheet}`)}` } };
}

export default async function PrintPage(props: Props): Promise<ReactElement> {
  const { options, quiz, others, added } = await askedFor(props);
  const { sheet } = options;
  const t = await currentTranslator();
  const quizzes = [quiz, ...added];
  const versions = dealVersions(
    quizzes.map((one) => ({ ...one, questions: listQuestions(database(), one.id) })),
    options,
  );
  const questions = versions[0]?.questions ?? [];
  if (questions.length === 0) {
    return (
      <MessagePage title={quiz.name} text={t("paper.empty")}>
        <LinkButton href={`/quizmaster/quiz/${quiz.id}`} tone="primary" icon="back">
          {t("common.back")}
        </LinkButton>
      </MessagePage>
    );
  }
  const byModel = quizzes.filter(({ modelWritten }) => modelWritten).length;
  const credit = t(byModel < quizzes.length ? "paper.partlyModelWritten" : "paper.modelWritten");
  const paper: Paper = {
    title: options.title || titleOf(quizzes),
    credit: byModel > 0 ? credit : undefined,
    typeSize: options.large ? TYPE_SIZES.large : TYPE_SIZES.usual,
    t,
  };
  const typed = questions.filter(({ choices }) => choices.length === 0).length;
  return (
    <Words areas={["paper"]}>
      <main className={styles.page}>
        <PrintOptions
          options={{ ...options, also: added.map(({ id }) => id) }}
          quiz={listed(quiz)}
          others={others.map(listed)}
          usualTitle={titleOf(quizzes)}
          missing={options.also.length - added.length}
          withoutChoices={options.choices ? typed : 0}
          isShuffled={options.pick === "random" || versions.length > 1 || typed < questions.length}
        />
        <section aria-label={t("paper.preview")}>
          {sheet === "test" && (
            <TestSheets paper={paper} versions={versions} answerKey={options.key} />
          )}
          {sheet === "answers" && <AnswersSheet paper={paper} questions={questions} />}
          {sheet === "night" && (
            <NightSheets
              paper={paper}
              rounds={roundsOf(questions, options.round)}
              teams={options.teams}
            />
          )}
          {sheet === "slides" && (
            <Slides title={paper.title} credit={paper.credit} questions={questions} />
          )}
        </section>
      </main>
    </Words>
  );
}
