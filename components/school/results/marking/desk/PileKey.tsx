import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written } from "@/components/quiz/Written";
import { Asked } from "@/components/school/results/Asked";
import type { Pile } from "@/lib/school/results/desk/piles";
import styles from "./PileKey.module.css";
import smallPrint from "./SmallPrint.module.css";

/** The question and its key. `points` stand in the key's place, where they can be ticked. */
export function PileKey({ pile, points }: { pile: Pile; points?: ReactNode }): ReactElement {
  const t = useTranslations("marks");
  const { question, part } = pile;
  const { language, note, picture, parts } = question;
  return (
    <section className={styles.key} aria-label={t("desk.key")} tabIndex={0}>
      <Asked question={question} isWhole hidesAnswer={part !== undefined || Boolean(points)} />
      {part !== undefined && (
        <p>
          {t("parts.gap", { number: part + 1 })}:{" "}
          <b lang={language} dir="auto">
            <Written text={parts[part]?.answer ?? ""} />
          </b>
        </p>
      )}
      {points}
      {note && (
        <p className={smallPrint.aside} lang={language}>
          <Written text={note} />
        </p>
      )}
      <QuestionPicture picture={picture} />
    </section>
  );
}
