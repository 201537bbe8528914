import type { KeyboardEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { isEnter } from "@/components/ui/keys";
import { toggledAmong } from "@/components/ui/toggled";
import { choiceLetter, needsLetters } from "@/lib/quiz/choices";
import type { ControlProps } from "./control";
import { Item, Picking } from "./Picking";
import styles from "./Picking.module.css";

/** The question's choices, of which one or any number can be ticked. */
export function Ticks(props: ControlProps & { isSingle?: boolean }): ReactElement {
  const { question, given, onChange, onSubmit, askedId, isSingle } = props;
  const { choices = [], language } = question;
  const t = useTranslations("answering");
  const isLettered = needsLetters(choices);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isEnter(event)) return;
    event.preventDefault();
    if (!event.repeat && given.length > 0) onSubmit?.();
  };
  return (
    <Picking control={props} how={t(isSingle ? "pickOne" : "tickAll")} onKeyDown={onKeyDown}>
      <div className={styles.ticks}>
        {choices.map((choice, at) => (
          <label key={at} className={classes(styles.tile, given.includes(choice) && styles.chosen)}>
            <input
              type={isSingle ? "radio" : "checkbox"}
              name={askedId}
              checked={given.includes(choice)}
              onChange={() => onChange(isSingle ? [choice] : toggledAmong(choices, given, choice))}
            />
            {isLettered && <b>{choiceLetter(at)}</b>} <Item text={choice} language={language} />
          </label>
        ))}
      </div>
    </Picking>
  );
}
