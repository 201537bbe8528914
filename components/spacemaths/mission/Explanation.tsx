import type { CSSProperties, ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { writeSum } from "@/lib/spacemaths/notation";
import type { Sum } from "@/lib/spacemaths/sums";
import type { AskedSum } from "@/lib/spacemaths/view";
import { workingOf } from "@/lib/spacemaths/working";
import { Star } from "@/components/spacemaths/Art";
import styles from "./Explanation.module.css";

/** Up to these, a picture is clearer than the working. */
const MOST_DRAWN = { things: 10, rows: 12 };

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

/** Two heaps to add, or one heap with some crossed out. */
export function Things({
  question,
  numbered,
}: {
  question: AskedSum;
  numbered?: boolean;
}): ReactElement {
  const t = useTranslations("spacemaths.picture");
  const { left, op, right } = question;
  const adding = op === "+";
  const heap = (count: number, before: number): ReactElement => (
    <span
      className={styles.heap}
      data-second={before > 0}
      style={{ "--across": Math.min(count, 5) } as CSSProperties}
    >
      {upTo(count).map((number) => {
        const isGone = !adding && number > left - right;
        return (
          <span key={number} data-gone={isGone}>
            <Star />
            {numbered && !isGone && <b>{before + number}</b>}
          </span>
        );
      })}
    </span>
  );
  return (
    <div
      role="img"
      aria-label={t(adding ? "add" : "subtract", { left, right })}
      className={styles.things}
    >
      {heap(left, 0)}
      {adding && heap(right, left)}
    </div>
  );
}

function Rows({ sum: { left, right } }: { sum: Sum }): ReactElement {
  const t = useTranslations("spacemaths.picture");
  return (
    <svg
      role="img"
      aria-label={t("multiply", { left, right })}
      className={styles.rows}
      viewBox={`0 0 ${right * 10 + 24} ${left * 10 + 2}`}
      style={{ maxHeight: `${left * 2.4}em` }}
    >
      {upTo(left).map((row) => (
        <g key={row} transform={`translate(-4 ${row * 10 - 4})`}>
          {upTo(right).map((dot) => (
            <circle key={dot} cx={dot * 10} r="3.8" />
          ))}
          <text x={right * 10 + 26} y="3">
            {row * right}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Explanation({ sum }: { sum: Sum }): ReactElement {
  const t = useTranslations("spacemaths.picture");
  const locale = useLocale();
  const largest = Math.max(sum.left, sum.right);
  if (sum.op === "*" && largest <= MOST_DRAWN.rows) return <Rows sum={sum} />;
  if (largest <= MOST_DRAWN.things) return <Things question={sum} numbered />;
  return (
    <ol aria-label={t("working")} className={styles.working}>
      {workingOf(sum).map((step, at) => (
        <li key={at}>
          {writeSum(step, locale)} = <b>{step.answer}</b>
        </li>
      ))}
    </ol>
  );
}
