import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import type { Mend } from "@/lib/formats/mends";
import type { PreviewRow } from "@/lib/formats/preview";
import type { RemarkCode } from "@/lib/formats/sift";
import styles from "./Rows.module.css";

/** The faults that the author can fix by picking the right option. */
const UNDECIDED: RemarkCode[] = ["severalRight", "noneRight", "noSuchOption", "noAnswer"];

/** Where several options are marked right, all but the first arrive as keywords. */
function markedRight({ question, reasons }: PreviewRow): string[] {
  const areSeveral = reasons.some(({ code }) => code === "severalRight");
  return [question.answer, ...(areSeveral ? question.keywords : [])].filter(Boolean);
}

function optionsOf(row: PreviewRow): string[] {
  return [...new Set([...markedRight(row), ...row.question.wrong])].filter(Boolean);
}

export function isUndecided(row: PreviewRow): boolean {
  const { question, reasons } = row;
  return (
    !question.type &&
    optionsOf(row).length > 1 &&
    reasons.some(({ code }) => UNDECIDED.includes(code))
  );
}

/** Mends a question with options in one press. */
export function Undecided(props: { row: PreviewRow; onMend(mend: Mend): void }): ReactElement {
  const { row, onMend } = props;
  const t = useTranslations("importing.rows");
  const { question } = row;
  const [right, options] = [markedRight(row), optionsOf(row)];
  const others = options.filter((option) => !right.includes(option));

  /** Its choices are shown, since the question was written for them and others may be right too. */
  function pick(answer: string): void {
    const wrong = options.filter((option) => option !== answer);
    const keywords = question.keywords.filter((keyword) => !right.includes(keyword));
    onMend({ ...question, answer, keywords, wrong, showChoices: true });
  }

  function tickAll(): void {
    const parts = right.map((answer) => ({ answer }));
    const unused = { answer: "", keywords: [], showChoices: false };
    onMend({ ...question, ...unused, type: "choices", parts, wrong: others });
  }

  const acceptAny = (): void =>
    onMend({ ...question, wrong: others, showChoices: others.length > 0 });

  return (
    <>
      {right.length > 1 && (
        <div className={styles.options}>
          <Button icon="list" onClick={tickAll}>
            <b>{t("tickAll")}</b>
          </Button>
          <Button icon="check" onClick={acceptAny}>
            <b>{t("acceptAny")}</b>
          </Button>
        </div>
      )}
      <div className={styles.options}>
        <small>{t(right.length > 1 ? "pickOne" : "pick")}</small>
        {options.map((option) => (
          <Button key={option} dir="auto" onClick={() => pick(option)}>
            <Written text={option} />
          </Button>
        ))}
      </div>
    </>
  );
}
