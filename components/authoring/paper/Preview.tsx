import type { ReactElement } from "react";
import type { Translator } from "@/lib/i18n/translator";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { paperOf } from "@/lib/authoring/paper/heading";
import type { KeptPaper } from "@/lib/authoring/paper/paper";
import { roundsOf } from "@/lib/authoring/paper/rounds";
import { DrawnInBrowser } from "@/components/ui/DrawnInBrowser";
import { NightSheets } from "./NightSheets";
import { Slides } from "./Slides";
import { AnswersSheet, TestSheets } from "./TestSheets";

interface Props {
  kept: KeptPaper;
  options: PaperOptions;
  t: Translator;
}

export function Preview({ kept, options, t }: Props): ReactElement {
  const { versions, round } = kept;
  const { sheet } = options;
  const questions = versions[0]?.questions ?? [];
  const rows = questions.reduce((sum, { parts }) => sum + (parts?.length ?? 1), 0);
  const paper = paperOf(kept, options, t);
  return (
    <section aria-label={t("paper.preview")}>
      <DrawnInBrowser size={2 * versions.length * rows}>
        {sheet === "test" && (
          <TestSheets paper={paper} versions={versions} answerKey={options.key} />
        )}
        {sheet === "answers" && <AnswersSheet paper={paper} questions={questions} />}
        {sheet === "night" && round !== undefined && (
          <NightSheets paper={paper} rounds={roundsOf(questions, round)} teams={options.teams} />
        )}
        {sheet === "slides" && (
          <Slides
            title={paper.title}
            name={paper.name}
            credit={paper.credit}
            showsMarks={paper.showsMarks}
            questions={questions}
            roundSize={round}
          />
        )}
      </DrawnInBrowser>
    </section>
  );
}
