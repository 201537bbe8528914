import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Tick } from "@/components/ui/Field";
import type { KeyedQuestion } from "@/lib/quiz/posed";
import styles from "./Marking.module.css";

interface Props {
  question: KeyedQuestion;
  ticks: boolean[];
  /** The key that ticks each point. */
  keys?: string[];
  onTick: (place: number) => void;
}

export function PointTicks({ question, ticks, keys, onTick }: Props): ReactElement {
  const t = useTranslations("marks.giving");
  const { marks, parts, language } = question;
  return (
    <fieldset className={styles.points}>
      <legend>{t(marks < ticks.length ? "anyPoints" : "points", { count: marks })}</legend>
      {parts.map(({ answer }, at) => (
        <Tick
          key={at}
          label={
            <>
              {keys && <kbd aria-hidden>{keys[at]?.toUpperCase()}</kbd>}{" "}
              <bdi lang={language}>
                <Written text={answer} />
              </bdi>
            </>
          }
          aria-keyshortcuts={keys?.[at]}
          checked={ticks[at]}
          onChange={() => onTick(at)}
        />
      ))}
    </fieldset>
  );
}
