import type { ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import { choiceLabels } from "@/lib/quiz/choices";
import styles from "./ShownChoices.module.css";

interface Props {
  choices: string[];
  language: string;
  compact?: boolean;
}

/** Choices to be read, not pressed: by a question master, or on the big screen. */
export function ShownChoices({ choices, language, compact }: Props): ReactElement {
  const labels = choiceLabels(choices);
  return (
    <ul lang={language} className={classes(styles.choices, compact && styles.compact)}>
      {choices.map((choice, index) => (
        <li key={choice}>
          <b>{labels[index]}</b>{" "}
          <bdi>
            <Written text={choice} />
          </bdi>
        </li>
      ))}
    </ul>
  );
}
