import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Icon } from "@/components/ui/Icon";
import type { IconName } from "@/components/ui/Icon";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import type { Cell } from "@/lib/school/results/marks";
import type { OwnAnswer } from "@/lib/school/room/views";
import styles from "./Ending.module.css";

const ICONS: Record<Cell["kind"], IconName> = {
  right: "check",
  wrong: "cross",
  late: "warning",
  passed: "forward",
  notReached: "minus",
};

function Answer({ own }: { own: OwnAnswer }): ReactElement {
  const t = useTranslations("pupil.answers");
  const { text, picture, language, answer, note, isDropped, cell } = own;
  const given = "typed" in cell ? cell : undefined;
  const isSame = given?.typed.toLowerCase() === answer.toLowerCase();
  return (
    <li data-kind={isDropped ? "dropped" : cell.kind}>
      <span className={styles.mark}>
        <Icon name={ICONS[cell.kind]} />
      </span>
      <div>
        <h3 lang={language} dir="auto">
          {text}
        </h3>
        <QuestionPicture picture={picture} className={styles.picture} />
        <p>
          <span className={styles.verdict}>{t(`kinds.${cell.kind}`)}</span>{" "}
          {given && <bdi lang={language}>{given.typed}</bdi>}
        </p>
        {answer !== "" && !(isSame && cell.kind === "right") && (
          <p>
            {t("rightAnswer")} <bdi lang={language}>{answer}</bdi>
          </p>
        )}
        {given?.isRuled && <small>{t(given.isRight ? "ruledRight" : "ruledWrong")}</small>}
        {isDropped && <small>{t("dropped")}</small>}
        {note && (
          <small lang={language} dir="auto" className="as-written">
            {note}
          </small>
        )}
      </div>
    </li>
  );
}

export function OwnAnswers({ answers }: { answers: OwnAnswer[] }): ReactElement {
  const t = useTranslations("pupil.answers");
  return (
    <section className={styles.answers} aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <ul>
        {answers.map((own, at) => (
          <Answer key={at} own={own} />
        ))}
      </ul>
    </section>
  );
}
