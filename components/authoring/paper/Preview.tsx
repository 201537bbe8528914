import type { ReactElement } from "react";
import type { Translator } from "@/lib/i18n/translator";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { isPlain } from "@/lib/authoring/paper/paper";
import type { KeptPaper } from "@/lib/authoring/paper/paper";
import { roundsOf } from "@/lib/authoring/paper/rounds";
import { TYPE_SIZES } from "@/lib/authoring/paper/type-size";
import { DrawnInBrowser } from "@/components/ui/DrawnInBrowser";
import { NightSheets } from "./NightSheets";
import type { Paper } from "./Sheet";
import { Slides } from "./Slides";
import { AnswersSheet, TestSheets } from "./TestSheets";

interface Props {
  kept: KeptPaper;
  options: PaperOptions;
  t: Translator;
}

export function Preview({ kept, options, t }: Props): ReactElement {
  const { code, versions, round, modelWritten } = kept;
  const { sheet } = options;
  const questions = versions[0]?.questions ?? [];
  const rows = questions.reduce((sum, { parts }) => sum + (parts?.length ?? 1), 0);
  const credit = t(modelWritten === "all" ? "paper.modelWritten" : "paper.partlyModelWritten");
  const paper: Paper = {
    title: options.title || kept.title,
    name: t("paper.named", { code }),
    credit: modelWritten === "none" ? undefined : credit,
    typeSize: options.large ? TYPE_SIZES.large : TYPE_SIZES.usual,
    showsMarks: !questions.every(isPlain),
    t,
  };
  return (
    <section aria-label={t("paper.preview")}>
      <DrawnInBrowser size={2 * versions.length * rows}>
        {sheet === "test" && (
          <TestSheets paper={paper} versions={versions} answerKey={options.key} />
        )}
        {sheet === "answers" && <AnswersSheet paper={paper} questions={questions} />}
        {round !== undefined && (
          <NightSheets paper={paper} rounds={roundsOf(questions, round)} teams={options.teams} />
        )}
        {sheet === "slides" && (
          <Slides
            title={paper.title}
            name={paper.name}
            credit={paper.credit}
            showsMarks={paper.showsMarks}
            questions={questions}
          />
        )}
      </DrawnInBrowser>
    </section>
  );
}
