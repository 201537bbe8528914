import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useNames } from "@/components/school/results/desk";
import { Button } from "@/components/ui/Button";
import type { PileAnswer } from "@/lib/school/results/desk/piles";
import styles from "./Desk.module.css";

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

function highlighted(typed: string, telling: Set<string>): ReactNode[] {
  return typed
    .split(WORD)
    .map((piece, at) =>
      at % 2 === 1 && telling.has(piece.toLowerCase()) ? <mark key={at}>{piece}</mark> : piece,
    );
}

function Names({ playerIds }: { playerIds: string[] }): ReactElement {
  return <bdi className={styles.aside}>{useNames(playerIds).join(", ")}</bdi>;
}

interface Props {
  answers: PileAnswer[];
  telling: string[];
  language: string;
  showsNames: boolean;
  /** A comment that is in view already. */
  knownComment?: string;
  onSplitOff?: (wording: string) => void;
}

/** Every wording of a batch, with the words that tell it from the others highlighted. */
export function Wordings(props: Props): ReactElement {
  const { answers, language, showsNames, knownComment = "", onSplitOff } = props;
  const t = useTranslations("marks");
  const telling = new Set(props.telling.flatMap((words) => words.toLowerCase().split(WORD)));
  return (
    <ul className={styles.wordings}>
      {answers.map(({ wording, typed, playerIds, comment, isOutweighed }) => (
        <li key={wording}>
          <div>
            <blockquote lang={language} dir="auto" className="as-written">
              {highlighted(typed, telling)}
            </blockquote>
            {showsNames && <Names playerIds={playerIds} />}
            {comment && comment !== knownComment && (
              <span className={styles.aside}>
                {t("giving.comment")}: <bdi>{comment}</bdi>
              </span>
            )}
            {isOutweighed && <span className={styles.aside}>{t("desk.outweighed")}</span>}
          </div>
          {playerIds.length > 1 && <b className={styles.count}>×{playerIds.length}</b>}
          {onSplitOff && answers.length > 1 && (
            <Button
              tone="quiet"
              icon="minus"
              aria-label={t("answer.act", { action: t("desk.splitOff"), typed })}
              // The second half of a double click would land on the answer that moves up.
              onClick={({ detail }) => detail < 2 && onSplitOff(wording)}
            >
              <span className={styles.roomy}>{t("desk.splitOff")}</span>
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
