import type { ReactElement, ReactNode } from "react";
import { useMessages, useTranslations } from "use-intl";
import { Given } from "@/components/play/review/Given";
import { Mark } from "@/components/play/review/Mark";
import { useExplained } from "@/components/play/review/useExplained";
import { Written } from "@/components/quiz/Written";
import { RULES } from "@/lib/play/marks/grade";
import { teachingReason, tellingReason } from "@/lib/play/round/reasons";
import { foldText } from "@/lib/quiz/text";
import styles from "./PartList.module.css";
import { isPartHeld, onScreen } from "./reviewed";
import type { ReviewingProps } from "./reviewed";

export function PartList({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.parts}>{children}</ul>;
}

interface LineProps {
  /** Left out where the part has no verdict, or it is withheld. */
  isEarned?: boolean;
  /** Says the verdict, in place of "Right" or "Wrong". */
  spoken?: string;
  remark?: string;
  children: ReactNode;
}

export function PartLine({ isEarned, spoken, remark, children }: LineProps): ReactElement {
  const t = useTranslations("review.parts");
  const kind = isEarned ? "right" : "wrong";
  return (
    <li>
      {isEarned === undefined ? (
        <span className={styles.bullet} />
      ) : (
        <Mark kind={kind} label={spoken ?? t(kind)} />
      )}
      <div>
        {children} {remark && <span className={styles.soft}>({remark})</span>}
      </div>
    </li>
  );
}

export function Remark({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.remark}>{children}</p>;
}

/** For a response with one text for each part: what was given there, and what is right. */
export function PlaceByPlace(props: ReviewingProps & { isPicked?: boolean }): ReactElement {
  const { question, outcome, isPicked = false, isForPupil } = props;
  const { parts, language } = question;
  const t = useTranslations("review");
  const { reasons } = useMessages().marking;
  const explain = useExplained();
  const response = onScreen(outcome);
  if (!response && parts.every(({ answer, prompt }) => !answer && !prompt)) return <></>;
  return (
    <PartList>
      {parts.map(({ answer, prompt }, at) => {
        const typed = response?.given?.[at];
        const isHeld = isPartHeld(props, at);
        const isEarned = isHeld ? undefined : response?.grade.parts[at];
        const isAsKey =
          typed === answer || (isEarned && foldText(typed ?? "") === foldText(answer));
        const rule = response?.grade.reasons?.[at]?.rule ?? RULES.untold;
        const reason = isForPupil
          ? teachingReason(rule, response?.grade.parts[at] ?? false, reasons)
          : tellingReason(rule, reasons);
        return (
          <PartLine
            key={at}
            isEarned={isEarned}
            remark={isHeld ? undefined : explain(reason, response?.grade.reasons?.[at])}
          >
            <bdi lang={language} className={styles.name}>
              {prompt ? <Written text={prompt} /> : parts.length > 1 && `${at + 1}.`}
            </bdi>
            {prompt ? " → " : " "}
            {typed === "" && <i className={styles.soft}>{t("parts.empty")}</i>}
            {typed && (
              <bdi lang={language} className={styles.text}>
                <Given typed={typed} isPicked={isPicked} />
              </bdi>
            )}{" "}
            {answer && !isAsKey && (
              <span className={response && styles.key}>
                <span className={styles.soft}>{t("columns.answer")}:</span>{" "}
                <bdi lang={language} className={styles.text}>
                  <Written text={answer} />
                </bdi>
              </span>
            )}
          </PartLine>
        );
      })}
    </PartList>
  );
}
