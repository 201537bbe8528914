import type { ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import type { Revealed } from "@/lib/play/round/view";
import styles from "./Unanswered.module.css";

const MOST_IN_LARGE_TYPE = 5;

/** Questions that got no answer, with the answers that they should have had. */
export function Unanswered(props: { title: string; questions: Revealed[] }): ReactElement | null {
  if (props.questions.length === 0) return null;
  return (
    <section
      className={classes(
        styles.section,
        props.questions.length > MOST_IN_LARGE_TYPE && styles.many,
      )}
    >
      <h2>{props.title}</h2>
      <dl>
        {props.questions.map(({ text, answer, note, picture, language }, index) => (
          <div key={index} lang={language}>
            <dt dir="auto" className="as-written">
              <QuestionPicture picture={picture} className={styles.picture} />
              <Written text={text} />
            </dt>{" "}
            <dd dir="auto">
              <Written text={answer} />{" "}
              {note && (
                <small className="as-written">
                  <Written text={note} />
                </small>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
