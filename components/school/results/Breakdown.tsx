import { Fragment } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Given } from "@/components/play/review/Given";
import { Written } from "@/components/quiz/Written";
import { rulesOf } from "@/lib/quiz/types/types";
import type { CommonMistake } from "@/lib/school/results/mistakes";
import type { QuestionResult } from "@/lib/school/results/results";
import { shareOf } from "@/lib/school/results/statistics";
import styles from "./Breakdown.module.css";
import { Bar } from "./Charts";
import { useInTeams } from "./desk";

const MOST_PARTS = 3;

interface Props {
  question: QuestionResult;
}

function Mistakes({ question, mistakes }: Props & { mistakes: CommonMistake[] }): ReactElement {
  const t = useTranslations("marks");
  const counted = useInTeams() ? "teams.count" : "pupilCount";
  return (
    <>
      {mistakes.map((mistake, at) => (
        <Fragment key={at}>
          {at > 0 && ", "}
          <bdi lang={question.language} className={styles.mistake}>
            <Given {...mistake} />
          </bdi>{" "}
          <span className={styles.count}>({t(counted, { count: mistake.count })})</span>
        </Fragment>
      ))}
    </>
  );
}

/** What a part is called, and its answer. */
function PartName({ question, at }: Props & { at: number }): ReactElement {
  const t = useTranslations("marks.parts");
  const { prompt, answer = "" } = question.parts[at] ?? {};
  const { partName = "place" } = rulesOf(question).results;
  return (
    <>
      {t(partName, { number: at + 1 })}{" "}
      <b lang={question.language} dir="auto">
        <Written text={prompt ? `${prompt} → ${answer}` : answer} />
      </b>
    </>
  );
}

/** The parts that lost most marks, and the commonest wrong answers. */
export function WhatWentWrong({ question }: Props): ReactElement {
  const t = useTranslations("marks.reteach");
  const leftBlank = useInTeams() ? "blankTeams" : "blank";
  const { breakdown, blank, passed } = question;
  const { partName, mistakeName } = rulesOf(question).results;
  const mistakes = breakdown.mistakes.slice(0, mistakeName === "order" ? 1 : undefined);
  const worst = breakdown.parts
    .map((part, at) => ({ ...part, at }))
    .filter(({ lost }) => lost > 0)
    .sort((one, other) => other.lost - one.lost)
    .slice(0, MOST_PARTS);
  return (
    <ul className={styles.findings}>
      {partName &&
        worst.map(({ at, lost, mistakes: instead }) => (
          <li key={at}>
            <PartName question={question} at={at} />:{" "}
            {t("missed", { lost, pupils: breakdown.pupils })}{" "}
            {instead.length > 0 && (
              <>
                {t("instead")} <Mistakes question={question} mistakes={instead} />
              </>
            )}
          </li>
        ))}
      {breakdown.tooFew > 0 && (
        <li>
          {t("tooFew", { lost: breakdown.tooFew, pupils: breakdown.pupils, count: question.marks })}
        </li>
      )}
      {mistakeName && mistakes.length > 0 && (
        <li>
          {t(mistakeName, { count: mistakes.length })}{" "}
          <Mistakes question={question} mistakes={mistakes} />
        </li>
      )}
      {blank > 0 && <li>{t(leftBlank, { count: blank })}</li>}
      {passed > 0 && <li>{t("passed", { count: passed })}</li>}
    </ul>
  );
}

/** How many had one part right. */
export function PartShare({ question, at }: Props & { at: number }): ReactElement {
  const t = useTranslations("marks.parts");
  const { pupils, parts } = question.breakdown;
  const { right = 0, mistakes = [] } = parts[at] ?? {};
  return (
    <div className={styles.part}>
      <p>
        <PartName question={question} at={at} />
        {!rulesOf(question).isJudgedByPart && mistakes.length > 0 && (
          <small>
            {t("instead")} <Mistakes question={question} mistakes={mistakes} />
          </small>
        )}
      </p>
      <Bar share={shareOf(right, pupils)} caption={t("rightOf", { right, pupils })} />
    </div>
  );
}
