import type { ReactElement } from "react";
import { contentOfDraft } from "@/lib/authoring/editor/draft";
import { seededRandom } from "@/lib/common/random";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { hasOneLine, rulesOf } from "@/lib/quiz/types/types";
import { useShelved } from "./shelf";
import { TryAsPlayer } from "./TryAsPlayer";
import { TryLine } from "./TryLine";
import { useBroughtIntoView } from "./useBroughtIntoView";
import { useEditing } from "./useEditing";

export function TryAnswer(props: { question: Question; onClose: () => void }): ReactElement {
  const { question, onClose } = props;
  const draft = useShelved(useEditing().drafts, question.id);
  const content = draft ? contentOfDraft(draft) : contentOf(question);
  const panel = useBroughtIntoView();
  const isPicked = rulesOf(content).deal(content, seededRandom(0)).length > 0;
  const Trial = hasOneLine(content) && !isPicked ? TryLine : TryAsPlayer;
  return (
    <div ref={panel}>
      <Trial questionId={question.id} content={content} onClose={onClose} />
    </div>
  );
}
