import type { ReactElement } from "react";
import { Written } from "@/components/quiz/Written";
import { Icon } from "@/components/ui/Icon";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { colourAt } from "./colours";
import styles from "./Offers.module.css";

/** Texts up to this long stand three abreast. */
const SHORT = 14;

function columnsFor(texts: string[]): number {
  const areShort = texts.every((text) => plainMaths(text).length <= SHORT);
  if (texts.length === 3) return areShort ? 3 : 1;
  return texts.length > 4 && areShort ? 3 : Math.min(2, texts.length);
}

interface Props {
  texts: string[];
  /** Letters are for what is picked, so that an answer on paper can name it. */
  labels: "letters" | "numbers" | "ticks";
  isColumn?: boolean;
  /** At a reveal: the right ones among them, and the word for being so. */
  right?: { texts: string[]; word: string };
  /** They are the answer itself. */
  areKey?: boolean;
  /** What stands before each text, as the first half of a pair. */
  prompts?: (string | undefined)[];
}

/** An author's texts as tiles: choices, things to sort, the halves of pairs or an answer's parts. */
export function Offers({ texts, labels, isColumn, right, areKey, prompts }: Props): ReactElement {
  const columns = isColumn ? 1 : columnsFor(texts);
  return (
    <ol className={styles.offers} style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
      {texts.map((text, at) => {
        const isRight = right?.texts.includes(text);
        const verdict = areKey || isRight ? styles.right : right && styles.passedOver;
        return (
          <li key={at} className={verdict} style={labels === "letters" ? colourAt(at) : undefined}>
            <b>
              {labels === "letters" && String.fromCharCode(65 + at)}
              {labels === "numbers" && at + 1}
              {labels === "ticks" && <Icon name="check" />}
            </b>
            {prompts?.[at] && (
              <>
                <span dir="auto">
                  <Written text={prompts[at]} />
                </span>
                <Icon name="forward" />
              </>
            )}
            <span dir="auto">
              <Written text={text} />
            </span>
            {isRight && (
              <i role="img" aria-label={right?.word}>
                <Icon name="check" />
              </i>
            )}
          </li>
        );
      })}
    </ol>
  );
}
