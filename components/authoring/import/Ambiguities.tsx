import { useId } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written, WrittenList } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { chosenOf, nameOf, sheetOf } from "@/lib/authoring/import/choices";
import type { Preview } from "@/lib/formats/preview";
import type { Ambiguity, ReadChoices } from "@/lib/formats/reading";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { keyOf } from "@/lib/quiz/types/types";
import styles from "./Ambiguities.module.css";
import roles from "./roles.module.css";

interface Props {
  ambiguities: Ambiguity[];
  quizzes: Preview["quizzes"];
  choices: ReadChoices;
  onChoose(choose: ReadChoices): void;
}

/** Where readings fit about equally well, shows one question as each of them reads it. */
export function Ambiguities({ ambiguities, quizzes, choices, onChoose }: Props): ReactElement[] {
  const t = useTranslations("importing.asking");
  const id = useId();
  return ambiguities.map((ambiguity, index) => {
    const chosen = chosenOf(ambiguity, choices);
    const sheet = quizzes.find(({ table }) => table && table.key === sheetOf(ambiguity));
    const name = quizzes.length > 1 ? sheet?.name : undefined;
    return (
      <div
        key={nameOf(ambiguity)}
        role="group"
        aria-labelledby={`${id}-${index}`}
        className={classes(styles.asking, chosen < 0 && styles.waiting)}
      >
        <h3 id={`${id}-${index}`}>{name ? t("titleOf", { name }) : t("title")}</h3>
        <p>{t("lead")}</p>
        <div className={styles.alternatives}>
          {ambiguity.alternatives.map(({ choose, sample }, at) => (
            <button
              key={at}
              type="button"
              aria-pressed={at === chosen}
              onClick={() => onChoose(choose)}
            >
              <Sample question={sample} />
              <span className={styles.verdict}>
                {at === chosen && <Icon name="check" />}
                {t(at === chosen ? "chosen" : "choose")}
              </span>
            </button>
          ))}
        </div>
      </div>
    );
  });
}

function Sample({ question }: { question: QuestionContent }): ReactElement {
  const t = useTranslations("importing");
  const fields = [
    { label: t("lines.roles.answer"), tint: roles.answer, texts: [keyOf(question)] },
    { label: t("asking.accepted"), tint: roles.answer, texts: question.keywords },
    { label: t("lines.roles.wrong"), tint: roles.wrong, texts: question.wrong },
    { label: t("lines.roles.note"), tint: roles.note, texts: [question.note] },
  ];
  return (
    <>
      <span dir="auto" className="as-written">
        <Written text={question.text} />
      </span>
      {fields
        .filter(({ texts }) => texts.some(Boolean))
        .map(({ label, tint, texts }) => (
          <span key={label}>
            <small> {label}: </small>
            <bdi className={tint}>
              <WrittenList texts={texts} />
            </bdi>{" "}
          </span>
        ))}
    </>
  );
}
