import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { questionOf, sameContent } from "@/lib/authoring/editor/edit";
import type { Change } from "@/lib/authoring/editor/edit";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { QuestionForm } from "./QuestionForm";
import { useShelved } from "./shelf";
import { useEditing } from "./useEditing";

interface Props {
  questionId: string;
  title: string;
  purpose: "writing" | "mending";
  autoFocus?: boolean;
  onDone: (saved: boolean) => void;
}

/** The form for a stored question's draft, for as long as it has one. */
export function Rewrite(props: Props): ReactElement | undefined {
  const { questionId, title, purpose, autoFocus = false, onDone } = props;
  const t = useTranslations();
  const { quiz, drafts, change } = useEditing();
  const draft = useShelved(drafts, questionId);
  if (!draft?.base) return undefined;
  const { base } = draft;

  function finish(content?: QuestionContent): void {
    if (content) {
      const update: Change = { kind: "update", questionId, base, content };
      const present = questionOf(quiz, update);
      if (!present || !sameContent(present, content)) change(update);
    }
    drafts.put(questionId, undefined);
    onDone(content !== undefined);
  }

  return (
    <QuestionForm
      title={title}
      questionId={questionId}
      draft={draft}
      purpose={purpose}
      autoFocus={autoFocus}
      saveLabel={t("editor.form.save")}
      leaveLabel={t("common.cancel")}
      hint={t(purpose === "mending" ? "editor.form.mendingHint" : "editor.form.replacingHint")}
      onChange={(next) => drafts.put(questionId, next)}
      onSave={finish}
      onLeave={() => finish()}
    />
  );
}
