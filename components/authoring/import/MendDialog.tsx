import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { TextArea, Tick } from "@/components/ui/Field";
import type { Mend } from "@/lib/formats/mends";
import { problemsWith } from "@/lib/quiz/problems";
import styles from "./MendDialog.module.css";

interface Props {
  title: string;
  question: Mend;
  onMend(mend: Mend): void;
  /** Offered for a row that is already mended. */
  onRevert?(): void;
  onClose(): void;
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");

export function MendDialog({ title, question, onMend, onRevert, onClose }: Props): ReactElement {
  const t = useTranslations();
  const { text, answer, keywords, wrong, note } = question;
  const first = { text, answer, keywords: keywords.join("\n"), wrong: wrong.join("\n"), note };
  const [typed, setTyped] = useState(first);
  const [showChoices, setShowChoices] = useState(question.showChoices);
  const [wasTried, setTried] = useState(false);
  // An entry may have a line break of its own, which an untouched list must keep.
  const listOf = (name: "keywords" | "wrong"): string[] =>
    typed[name] === first[name] ? question[name] : linesOf(typed[name]);
  const wrongNow = listOf("wrong").filter((option) => option.trim() !== typed.answer.trim());
  const mend = {
    ...typed,
    keywords: listOf("keywords"),
    wrong: wrongNow,
    showChoices: showChoices && wrongNow.length > 0,
  };
  const problems = problemsWith(mend, true);

  function field(name: keyof typeof typed, rows: number, hint?: string): ReactElement {
    const problem = wasTried ? problems.find((each) => each.field === name) : undefined;
    return (
      <TextArea
        className={hint ? undefined : styles.whole}
        label={t(`questions.fields.${name}`)}
        hint={hint}
        error={problem && t(`questions.problems.${problem.code}`, problem.values)}
        rows={rows}
        dir="auto"
        data-autofocus={name === (text && !answer ? "answer" : "text") ? "" : undefined}
        value={typed[name]}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
        onKeyDown={(event) => {
          if (hint || event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing)
            return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
    );
  }

  return (
    <Dialog title={title} onClose={onClose} wide>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (problems.length === 0) onMend(mend);
        }}
      >
        <div className={styles.fields}>
          {field("text", 2)}
          {field("answer", 1)}
          {field("keywords", 3, t("importing.mend.oneEachLine"))}
          {field("wrong", 3, t("importing.mend.oneEachLine"))}
          {note !== "" && field("note", 2)}
          <Tick
            label={t("questions.fields.showChoices")}
            checked={mend.showChoices}
            disabled={wrongNow.length === 0}
            onChange={({ target }) => setShowChoices(target.checked)}
          />
        </div>
        <DialogButtons>
          {onRevert && (
            <Button tone="quiet" icon="undo" onClick={onRevert}>
              {t("importing.mend.revert")}
            </Button>
          )}
          <Button type="submit" tone="primary" icon="check">
            {t("importing.mend.done")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
