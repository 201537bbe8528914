import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { VersionedQuestion } from "@/lib/authoring/editor/edit";
import { useEditing } from "./useEditing";

interface Props {
  chosen: VersionedQuestion[];
  onSelect: (questionIds: string[]) => void;
  onSend: () => void;
  /** Ends the selection, and these buttons with it. Gets the questions that are left. */
  onDone: (left: VersionedQuestion[]) => void;
}

/** What can be done with the ticked questions. */
export function Selection({ chosen, onSelect, onSend, onDone }: Props): ReactElement {
  const t = useTranslations("editor.selection");
  const { quiz, readOnly, pendingCount, change } = useEditing();

  function deleteChosen(): void {
    change(
      ...chosen.map(({ id, version }) => ({
        kind: "delete" as const,
        questionId: id,
        base: version,
      })),
    );
    onDone(quiz.questions.filter((question) => !chosen.includes(question)));
  }

  return (
    <>
      <Button icon="cross" title={t("clear")} onClick={() => onDone(quiz.questions)}>
        <span className="spoken">{t("clear")}: </span>
        {t("count", { count: chosen.length })}
      </Button>
      <Button tone="quiet" onClick={() => onSelect(quiz.questions.map(({ id }) => id))}>
        {t("all")}
      </Button>
      {/* Questions can be sent only once the server has all of their edits. */}
      <Button icon="copy" disabled={pendingCount > 0} onClick={onSend}>
        {t(readOnly ? "copy" : "send")}
      </Button>
      {!readOnly && (
        <Button tone="danger" icon="bin" onClick={deleteChosen}>
          {t("delete")}
        </Button>
      )}
    </>
  );
}
