import type { ReactElement } from "react";
import type { PrintedQuestion, Version } from "@/lib/authoring/paper/deal";
import { detailsOf } from "@/lib/authoring/paper/heading";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { totalMarks } from "@/lib/quiz/types/types";
import type { Paper } from "@/lib/authoring/paper/heading";
import { Key } from "./Key";
import { QuestionsToAnswer, QuestionsWithAnswers } from "./Questions";
import { Blanks, Remark, Sheet } from "./Sheet";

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
