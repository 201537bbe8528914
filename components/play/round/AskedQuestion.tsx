import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Worth } from "@/components/quiz/common/Worth";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { LIMITS } from "@/lib/quiz/limits";
import { stretchesOf } from "@/lib/quiz/maths";
import { pictureAddress } from "@/lib/quiz/picture";
import type { PosedQuestion } from "@/lib/quiz/posed";
import { plainMaths } from "@/lib/quiz/plain-maths";
import styles from "./AskedQuestion.module.css";

/** Maths on a line of its own takes the room of about this many characters. */
const DISPLAYED_MATHS_LENGTH = 75;

/** The question on screen, as large as the room that it is given allows. */
export function AskedQuestion({
  question,
}: {
  question: Pick<PosedQuestion, "text" | "language" | "picture" | "marks">;
}): ReactElement {
  const t = useTranslations("common");
  const { text, language, picture, marks } = question;
  const displayed = stretchesOf(text).filter(({ kind }) => kind === "displayedMaths");
  const length = plainMaths(text).length + displayed.length * DISPLAYED_MATHS_LENGTH;
  const isLong = length > (picture ? 90 : LIMITS.questionText);
  const isWordy = length > (picture ? 40 : 90);
  const heading = (
    <h1
      lang={language}
      dir="auto"
      // A long question may have to scroll, and the keyboard must be able to do that.
      tabIndex={isLong || picture ? 0 : undefined}
      className={classes(styles.question, isWordy && styles.wordy, isLong && styles.long)}
    >
      <Written text={text} />
      <Worth marks={marks} />
    </h1>
  );
  if (!picture) return heading;
  return (
    <div className={styles.illustrated}>
      {heading}
      <div className={styles.frame}>
        <img
          src={pictureAddress(picture)}
          alt={picture.alt || t("picture")}
          lang={picture.alt ? language : undefined}
          style={{ width: `min(100cqw, 100cqh * ${picture.width / picture.height})` }}
        />
      </div>
    </div>
  );
}
