import type { ReactElement } from "react";
import type { Scheme, SchemeLine } from "@/lib/authoring/paper/forms/form";
import { WrittenList } from "@/components/quiz/Written";
import { readingOf } from "@/lib/authoring/paper/forms/forms";
import type { Translator } from "@/lib/i18n/translator";
import styles from "./Answer.module.css";
import { AnswerText } from "./AnswerText";

/** The author's texts in a scheme, a paragraph each. */
export function textsIn({ lines }: Scheme): string[] {
  return lines.flatMap(({ prompt = "", answer, keywords = [], wrong = [] }) =>
    [prompt + answer, keywords.join("; "), wrong.join("; ")].filter((text) => text !== ""),
  );
}

function Listed({ name, texts = [] }: { name: string; texts?: string[] }): ReactElement | null {
  if (texts.length === 0) return null;
  return (
    <small>
      <bdi>{name}</bdi>:{" "}
      <bdi>
        <WrittenList texts={texts} />
      </bdi>
    </small>
  );
}

function Guidance({ line, t }: { line: SchemeLine; t: Translator }): ReactElement {
  const { keywords, wrong } = line;
  const reading = readingOf(line, t);
  return (
    <>
      <Listed name={t("paper.scheme.accept")} texts={keywords} />
      <Listed name={t("paper.scheme.reject")} texts={wrong} />
      {reading && (
        <small>
          <bdi>{reading}</bdi>
        </small>
      )}
    </>
  );
}

interface Props {
  scheme: Scheme;
  t: Translator;
}

/** A question's answers, what else to accept, and the rules for its marks. */
export function Answer({ scheme: { lead, lines, rules }, t }: Props): ReactElement {
  return (
    <div className={styles.answer}>
      <div>
        {lead && <p className={styles.lead}>{lead}</p>}
        {lines.map((line, at) => (
          <div key={at} className={styles.line}>
            {line.label && <span className={styles.label}>{line.label} </span>}
            <div>
              <AnswerText line={line} />
              {line.marks !== undefined && lines.length > 1 && (
                <span className={styles.marks}> [{line.marks}]</span>
              )}
              <Guidance line={line} t={t} />
            </div>
          </div>
        ))}
      </div>
      {rules.length > 0 && (
        <div className={styles.rules}>
          {rules.map((rule) => (
            <small key={rule}>{rule}</small>
          ))}
        </div>
      )}
    </div>
  );
}
