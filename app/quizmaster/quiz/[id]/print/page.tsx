import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { requireAuthor } from "@/app/quizmaster/signed-in";
import { Words } from "@/app/words";
import { DraftsWait } from "@/components/authoring/DraftsWait";
import { EarlierPapers } from "@/components/authoring/paper/EarlierPapers";
import { Preview } from "@/components/authoring/paper/Preview";
import { PrintOptions } from "@/components/authoring/paper/PrintOptions";
import type { ListedQuiz } from "@/components/authoring/paper/WhichQuestions";
import { LinkButton } from "@/components/ui/Button";
import { MessagePage } from "@/components/ui/MessagePage";
import { optionsOf, queryOf, SHEETS } from "@/lib/authoring/paper/options";
import type { PaperOptions, Query } from "@/lib/authoring/paper/options";
import { sheetsFor } from "@/lib/authoring/paper/paper";
import type { KeptPaper } from "@/lib/authoring/paper/paper";
import { titleOf } from "@/lib/authoring/paper/title";
import { database } from "@/lib/server/database";
import { currentTranslator } from "@/lib/server/locale";
import { dealPaper, findPaper, printedPapers } from "@/lib/server/authoring/paper/papers";
import { readAnswers } from "@/lib/server/authoring/paper/readings";
import { readableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import styles from "./page.module.css";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

interface Asked {
  authorId: string;
  options: PaperOptions;
  quiz: StoredQuiz;
  others: StoredQuiz[];
  added: StoredQuiz[];
  /** The paper whose code the address gives. */
  earlier: KeptPaper | undefined;
}

async function askedFor({ params, searchParams }: Props): Promise<Asked> {
  const { id } = await params;
  const options = optionsOf(await searchParams);
  const author = await requireAuthor(`/quizmaster/quiz/${id}/print?${queryOf(options)}`);
  const readable = selectQuizzes(database(), readableBy(author.id));
  const quiz = readable.find((one) => one.id === id) ?? notFound();
  const others = readable.filter((one) => one !== quiz);
  const added = options.also.flatMap((also) => others.filter((one) => one.id === also));
  const earlier = findPaper(database(), author.id, options.paper);
  const sheets = earlier ? sheetsFor(earlier) : SHEETS;
  const sheet = sheets.find((one) => one === options.sheet) ?? sheets[0];
  return { authorId: author.id, options: { ...options, sheet }, quiz, others, added, earlier };
}

async function paperFor(asked: Asked): Promise<KeptPaper | undefined> {
  const { authorId, options, quiz, added, earlier } = asked;
  // A mistyped code must not bring up some other paper's key.
  if (options.paper) return earlier;
  const describe = await readAnswers(database(), [quiz, ...added], options);
  return dealPaper(database(), authorId, [quiz, ...added], options, Date.now(), describe);
}

function listed({ id, name, questionCount, draftCount }: StoredQuiz): ListedQuiz {
  return { id, name, questionCount, draftCount };
}

/** A browser names the PDF after the page's title. */
export async function generateMetadata(props: Props): Promise<Metadata> {
  const { options, quiz, added, earlier } = await askedFor(props);
  const t = await currentTranslator();
  const title = options.title || earlier?.title || titleOf([quiz, ...added]);
  return { title: { absolute: `${title} – ${t(`paper.sheets.${options.sheet}`)}` } };
}

export default async function PrintPage(props: Props): Promise<ReactElement> {
  const asked = await askedFor(props);
  const { authorId, options, quiz, others, added, earlier } = asked;
  const t = await currentTranslator();
  const printed = printedPapers(database(), authorId, quiz.id);
  const kept = await paperFor(asked);
  if (!kept) {
    const why = options.paper ? t("paper.unknown", { code: options.paper }) : t("paper.empty");
    const back = `/quizmaster/quiz/${quiz.id}${options.paper ? "/print" : ""}`;
    return (
      <Words areas={["paper"]}>
        <MessagePage title={quiz.name} text={why}>
          <DraftsWait quizzes={[quiz]} />
          <LinkButton href={back} tone="primary" icon="back">
            {t("common.back")}
          </LinkButton>
          <EarlierPapers printed={printed} isOpen={options.paper !== ""} />
        </MessagePage>
      </Words>
    );
  }
  const questions = kept.versions[0]?.questions ?? [];
  const typed = questions.filter(({ choices }) => choices.length === 0).length;
  return (
    <Words areas={["paper"]}>
      <main className={styles.page}>
        <PrintOptions
          options={{ ...options, also: added.map(({ id }) => id) }}
          quiz={listed(quiz)}
          others={others.map(listed)}
          code={kept.code}
          usualTitle={kept.title}
          sheets={earlier ? sheetsFor(earlier) : SHEETS}
          printed={printed}
          isPrinted={kept.isPrinted}
          missing={options.also.length - added.length}
          withoutChoices={options.choices ? typed : 0}
          isShuffled={
            options.pick === "random" || kept.versions.length > 1 || typed < questions.length
          }
        />
        <Preview kept={kept} options={options} t={t} />
      </main>
    </Words>
  );
}
