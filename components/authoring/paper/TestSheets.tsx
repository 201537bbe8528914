import type { ReactElement } from "react";
import type { PrintedQuestion, Version } from "@/lib/authoring/paper/deal";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { totalMarks } from "@/lib/quiz/types/types";
import { Key } from "./Key";
import { QuestionsToAnswer, QuestionsWithAnswers } from "./Questions";
import { Blanks, Remark, Sheet } from "./Sheet";
import type { Paper } from "./Sheet";

function extentOf(questions: PrintedQuestion[], { t }: Paper): string {
  const first = questions[0]?.number ?? 1;
  const last = first + questions.length - 1;
  if (first === 1) return t("common.questionCount", { count: last });
  return first === last ? t("paper.one", { number: first }) : t("paper.range", { first, last });
}

function detailsOf(questions: PrintedQuestion[], paper: Paper): string[] {
  const marks = paper.t("paper.marks", { count: totalMarks(questions) });
  return [extentOf(questions, paper), ...(paper.showsMarks ? [marks] : [])];
}

interface Props {
  paper: Paper;
  versions: Version[];
  answerKey: PaperOptions["key"];
}

/** The keys come after all the tests, so that none is handed out by mistake. */
export function TestSheets({ paper, versions, answerKey }: Props): ReactElement {
  const { t } = paper;
  const named = (letter?: string): string[] => (letter ? [t("paper.version", { letter })] : []);
  const blanks = [t("paper.name"), t("paper.class"), t("paper.date"), t("paper.score")];
  return (
    <>
      {answerKey !== "only" &&
        versions.map(({ letter, questions }, index) => (
          <Sheet
            key={index}
            paper={paper}
            name={`test${index}`}
            labels={named(letter)}
            details={detailsOf(questions, paper)}
            letter={letter}
          >
            <Blanks labels={blanks} outOf={totalMarks(questions)} />
            <Remark text={paper.credit} />
            {!paper.showsMarks && questions.some(({ choices }) => choices.length > 0) && (
              <Remark text={t("paper.circle")} />
            )}
            <QuestionsToAnswer paper={paper} questions={questions} />
          </Sheet>
        ))}
      {answerKey !== "without" &&
        versions.map(({ letter, questions }, index) => (
          <Sheet
            key={index}
            paper={paper}
            name={`key${index}`}
            labels={[t("paper.key"), ...named(letter)]}
            details={detailsOf(questions, paper)}
            letter={letter}
          >
            <Key paper={paper} questions={questions} />
          </Sheet>
        ))}
    </>
  );
}

export function AnswersSheet(props: { paper: Paper; questions: PrintedQuestion[] }): ReactElement {
  const { paper, questions } = props;
  return (
    <Sheet
      paper={paper}
      name="answers"
      labels={[paper.t("paper.sheets.answers")]}
      details={detailsOf(questions, paper)}
    >
      <Remark text={paper.credit} />
      <QuestionsWithAnswers paper={paper} questions={questions} />
    </Sheet>
  );
}
