import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { WrittenList } from "@/components/quiz/Written";
import { LIMITS } from "@/lib/quiz/limits";
import { hasMaths } from "@/lib/quiz/maths";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import styles from "./MathsPreview.module.css";

const FIELDS = ["text", "answer", "parts", "keywords", "wrong", "note"] as const;

/** A paste far beyond every limit cannot be saved, and would be slow to show. */
const MOST_SHOWN = 2 * LIMITS.longQuestionText;

function textsIn(content: QuestionContent, field: (typeof FIELDS)[number]): string[] {
  if (field !== "parts") return [content[field]].flat();
  return partsIn(content).flatMap(({ prompt = [], answer, keywords = [] }) =>
    [prompt, answer, keywords].flat().filter(Boolean),
  );
}

/** The fields that hold maths, as players will see them. */
export function MathsPreview({ content }: { content: QuestionContent }): ReactElement | null {
  const t = useTranslations();
  const shown = FIELDS.map((field) => ({ field, texts: textsIn(content, field) })).filter(
    ({ texts }) => texts.join().length <= MOST_SHOWN && texts.some(hasMaths),
  );
  if (shown.length === 0) return null;
  return (
    <figure className={styles.preview}>
      <figcaption>{t("editor.form.mathsPreview")}</figcaption>
      <dl>
        {shown.map(({ field, texts }) => (
          <div key={field}>
            <dt>{t(`questions.fields.${field}`)}</dt>
            <dd dir="auto" className="as-written">
              <WrittenList texts={texts} />
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
