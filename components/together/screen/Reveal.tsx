import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import type { StageView } from "@/lib/together/views";
import { Fitted } from "./Fitted";
import { Offers } from "./Offers";
import { Picture } from "./Picture";
import { QuestionText } from "./QuestionText";
import styles from "./Reveal.module.css";
import { Spread } from "./Spread";

interface Props {
  stage: Extract<StageView, { name: "reveal" }>;
}

/** Longer answers are sentences, and are set smaller. */
const SHORT_ANSWER = 40;
/** A longer question, which the room has read already, gives way to its answer. */
const SHORT_QUESTION = 140;
const MOST_STACKED = 4;

function Key({ stage: { question, key } }: Props): ReactElement | false {
  const t = useTranslations("togetherBoard");
  const { type, choices = [] } = question;
  const parts = key.parts.map(({ answer }) => answer);
  if (type === "match") {
    const prompts = key.parts.map(({ prompt }) => prompt);
    return <Offers texts={parts} prompts={prompts} labels="numbers" isColumn areKey />;
  }
  if (type === "order") return <Offers texts={parts} labels="numbers" isColumn areKey />;
  if (type === "gaps") return <Offers texts={parts} labels="numbers" areKey />;
  if (type === "points") return <Offers texts={parts} labels="ticks" isColumn areKey />;
  const right = type === "choices" ? parts : [key.answer];
  if (choices.some((choice) => right.includes(choice)))
    return (
      <Offers
        texts={choices}
        labels="letters"
        isColumn={choices.length <= MOST_STACKED}
        right={{ texts: right, word: t("spread.right") }}
      />
    );
  return (
    key.answer !== "" && (
      <p className={classes(styles.answer, key.answer.length <= SHORT_ANSWER && styles.short)}>
        <small>{t(type === "open" ? "modelAnswer" : "answer")}</small>{" "}
        <strong dir="auto" lang={key.language}>
          <Written text={key.answer} />
        </strong>
      </p>
    )
  );
}

/** The answer, the author's note, and how the room answered. */
export function Reveal({ stage }: Props): ReactElement {
  const { question, key, spread } = stage;
  const isFilledIn = question.type === "gaps" && countGaps(question.text) > 0;
  const isLong = question.text.length > SHORT_QUESTION;
  const answers = key.parts.map(({ answer }) => answer);
  return (
    <div className={styles.reveal}>
      <Fitted mostEms={2.3} className={styles.words}>
        <div className={isFilledIn ? styles.filledIn : classes(isLong && styles.long)}>
          <QuestionText question={question} answers={answers} />
        </div>
        {!isFilledIn && <Key stage={stage} />}
        {key.note && (
          <p className={`as-written ${styles.note}`} dir="auto" lang={key.language}>
            <Written text={key.note} />
          </p>
        )}
      </Fitted>
      {(question.picture || spread.length > 0) && (
        <div className={styles.side}>
          <Picture question={question} />
          {spread.length > 0 && <Spread lines={spread} face={stage} />}
        </div>
      )}
    </div>
  );
}
