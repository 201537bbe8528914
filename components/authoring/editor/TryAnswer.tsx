import type { ReactElement } from "react";
import { contentOfDraft } from "@/lib/authoring/editor/draft";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { hasOneLine } from "@/lib/quiz/types/types";
import { useShelved } from "./shelf";
import { TryAsPlayer } from "./TryAsPlayer";
import { TryLine } from "./TryLine";
import { useEditing } from "./useEditing";

export function TryAnswer(props: { question: Question; onClose: () => void }): ReactElement {
  const { question, onClose } = props;
  const draft = useShelved(useEditing().drafts, question.id);
  const content = draft ? contentOfDraft(draft) : contentOf(question);
  const Trial = hasOneLine(content) ? TryLine : TryAsPlayer;
  return <Trial questionId={question.id} content={content} onClose={onClose} />;
}
