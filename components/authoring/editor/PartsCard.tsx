import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SchemeInUse } from "@/components/quiz/editing/PartScheme";
import { WrittenList } from "@/components/quiz/Written";
import { draftOfPart } from "@/lib/authoring/editor/draft";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { percentagesOf } from "@/lib/quiz/types/gaps/placing";

interface Props {
  question: QuestionContent;
  against: QuestionContent | undefined;
}

/** A question's parts, to be read. Those that the other version has otherwise are marked. */
export function PartsCard({ question, against }: Props): ReactElement | undefined {
  const t = useTranslations();
  const parts = partsIn(question).map(draftOfPart);
  const others = against && partsIn(against).map(draftOfPart);
  if (parts.length === 0) return undefined;
  return (
    <div data-field="parts">
      <dt>{t("editor.parts.title")}</dt>
      <dd>
        <ol>
          {parts.map((part, at) => {
            const { prompt, answer, spot } = part;
            const differs = others && JSON.stringify(others[at]) !== JSON.stringify(part);
            const isMoved = others && JSON.stringify(others[at]?.spot) !== JSON.stringify(spot);
            const words = <WrittenList texts={[prompt ?? [], answer].flat()} separator=" → " />;
            return (
              <li key={at}>
                <strong>{differs ? <mark>{words}</mark> : words}</strong>{" "}
                {isMoved && spot && t("editor.spots.at", percentagesOf(spot))}
                <SchemeInUse part={part} />
              </li>
            );
          })}
        </ol>
      </dd>
    </div>
  );
}
