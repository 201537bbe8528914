import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useNames } from "@/components/school/results/desk";
import { Button } from "@/components/ui/Button";
import { sharedComment } from "@/lib/school/results/desk/piles";
import type { PileAnswer } from "@/lib/school/results/desk/piles";
import styles from "./Wordings.module.css";
import smallPrint from "./SmallPrint.module.css";

const WORD = /([\p{L}\p{M}\p{N}]+)/u;

function highlighted(typed: string, telling: Set<string>): ReactNode[] {
  return typed
    .split(WORD)
    .map((piece, at) =>
      at % 2 === 1 && telling.has(piece.toLowerCase()) ? <mark key={at}>{piece}</mark> : piece,
    );
}

function Names({ playerIds }: { playerIds: string[] }): ReactElement {
  return <bdi className={smallPrint.aside}>{useNames(playerIds).join(", ")}</bdi>;
}

interface Props {
  answers: PileAnswer[];
  telling: string[];
  language: string;
  showsNames: boolean;
  onSplitOff?: (wording: string) => void;
}

/** Every wording of a batch, with the words that tell it from the others highlighted. A comment that they share is left out. */
export function Wordings(props: Props): ReactElement {
  const { answers, language, showsNames, onSplitOff } = props;
  const t = useTranslations("marks");
  const shared = sharedComment(answers);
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
            {comment && comment !== shared && (
              <span className={smallPrint.aside}>
                {t("giving.comment")}: <bdi>{comment}</bdi>
              </span>
            )}
            {isOutweighed && <span className={smallPrint.aside}>{t("desk.outweighed")}</span>}
          </div>
          {playerIds.length > 1 && <b className={smallPrint.count}>×{playerIds.length}</b>}
          {onSplitOff && answers.length > 1 && (
            <Button
              aria-label={t("answer.act", { action: t("desk.splitOff"), typed })}
              aria-keyshortcuts="x"
              // The second half of a double click would land on the answer that moves up.
              onClick={({ detail }) => detail < 2 && onSplitOff(wording)}
            >
              {t("desk.splitOff")}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
