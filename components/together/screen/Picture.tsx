import type { ReactElement } from "react";
import { NumberedPicture } from "@/components/quiz/gaps/NumberedPicture";
import type { PosedQuestion } from "@/lib/quiz/posed";
import styles from "./Question.module.css";

/** A question's picture, as large as its place in a grid allows. */
export function Picture({ question }: { question: PosedQuestion }): ReactElement | undefined {
  const { picture, blanks } = question;
  return (
    picture && (
      <div className={styles.picture}>
        <NumberedPicture picture={picture} spots={blanks.spots ?? []} />
      </div>
    )
  );
}
