import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { SelectField, TextArea, TextField, Tick } from "@/components/ui/Field";
import type { Mend } from "@/lib/formats/mends";
import { partsIn } from "@/lib/quiz/part";
import { problemsWith } from "@/lib/quiz/problems";
import { QUESTION_TYPES, typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import { rulesOf } from "@/lib/quiz/types/types";
import styles from "./MendDialog.module.css";
import { MendParts } from "./MendParts";

interface Props {
  title: string;
  question: QuestionContent;
  onMend(mend: Mend): void;
  /** Offered for a row that is already mended. */
  onRevert?(): void;
  onClose(): void;
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");

export function MendDialog({ title, question, onMend, onRevert, onClose }: Props): ReactElement {
  const t = useTranslations();
  const { text, answer, keywords, wrong, note, picture } = question;
  const first = { text, answer, keywords: keywords.join("\n"), wrong: wrong.join("\n"), note };
  const [typed, setTyped] = useState(first);
  const [type, setType] = useState(typeOf(question));
  const [marks, setMarks] = useState(String(question.marks ?? ""));
  const [parts, setParts] = useState(partsIn(question));
  const [showChoices, setShowChoices] = useState(question.showChoices);
  const [wasTried, setTried] = useState(false);
  const { holds } = rulesOf({ type }).drafting;
  const [hasAnswer, hasScheme] = [holds.includes("answer"), holds.includes("scheme")];
  const hasWrong = hasScheme || holds.includes("wrongList");
  // An entry may have a line break of its own, which an untouched list must keep.
  const listOf = (name: "keywords" | "wrong"): string[] =>
    typed[name] === first[name] ? question[name] : linesOf(typed[name]);
  const rightOnes = (hasAnswer ? [typed] : parts).map((each) => each.answer.trim());
  const wrongNow = listOf("wrong").filter((option) => !rightOnes.includes(option.trim()));
  const mend: Mend = {
    ...typed,
    ...chosenIn(question),
    type,
    marks: marks.trim() === "" ? undefined : Number(marks),
    answer: hasAnswer ? typed.answer : "",
    parts: hasAnswer ? [] : parts,
    keywords: hasScheme ? listOf("keywords") : [],
    wrong: hasWrong ? wrongNow : [],
    showChoices: hasScheme && showChoices && wrongNow.length > 0,
  };
  const problems = problemsWith({ ...mend, picture }, true);

  function errorIn(name: keyof Mend): string | undefined {
    const problem = wasTried ? problems.find((each) => each.field === name) : undefined;
    return problem && t(`questions.problems.${problem.code}`, problem.values);
  }

  /** What was written is carried over to whichever of the answer and the parts is still empty. */
  function retype(next: QuestionType): void {
    setType(next);
    const { holds: held, parts: dividing } = rulesOf({ type: next }).drafting;
    if (dividing && parts.length === 0) {
      const others = listOf("keywords");
      // Where several options are marked right, all but the first arrive as keywords.
      setParts(
        held.includes("partSchemes")
          ? dividing.spread({ answer: typed.answer, keywords: others, wrong: wrongNow }, typed.text)
          : dividing
              .spread({ answer: typed.answer }, typed.text)
              .concat(others.map((answer) => ({ answer }))),
      );
    }
    if (typed.answer === "") setTyped({ ...typed, answer: rightOnes.join("\n") });
  }

  function field(name: keyof typeof typed, rows: number, hint?: string): ReactElement {
    return (
      <TextArea
        className={hint ? undefined : styles.whole}
        label={t(`questions.fields.${name}`)}
        hint={hint}
        error={errorIn(name)}
        rows={rows}
        dir="auto"
        data-autofocus={
          name === (text && !answer && hasAnswer ? "answer" : "text") ? "" : undefined
        }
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
          <SelectField
            label={t("questions.fields.type")}
            value={type}
            onChange={({ target }) => retype(QUESTION_TYPES[target.selectedIndex] ?? "typed")}
          >
            {QUESTION_TYPES.map((each) => (
              <option key={each} value={each}>
                {t(`questions.types.${each}`)}
              </option>
            ))}
          </SelectField>
          <TextField
            label={t("questions.fields.marks")}
            error={errorIn("marks")}
            inputMode="numeric"
            placeholder={String(rulesOf(mend).usualMarks(mend))}
            value={marks}
            onChange={({ target }) => setMarks(target.value)}
          />
          {hasAnswer ? (
            field("answer", 1)
          ) : (
            <MendParts
              parts={parts}
              hasPrompts={holds.includes("prompts")}
              error={errorIn("parts")}
              onChange={setParts}
            />
          )}
          {hasScheme && field("keywords", 3, t("importing.mend.oneEachLine"))}
          {hasWrong && field("wrong", 3, t("importing.mend.oneEachLine"))}
          {note !== "" && field("note", 2)}
          {hasScheme && (
            <Tick
              label={t("questions.fields.showChoices")}
              checked={mend.showChoices}
              disabled={wrongNow.length === 0}
              onChange={({ target }) => setShowChoices(target.checked)}
            />
          )}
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
