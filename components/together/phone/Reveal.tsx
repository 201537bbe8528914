import { useState } from "react";
import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { isResponse } from "@/lib/play/marks/outcome";
import { TOGETHER } from "@/lib/together/plan";
import type { StageView } from "@/lib/together/views";
import { Card, Lamps, Slip } from "./Card";
import { Given } from "./Given";
import { isShared, isWatching } from "./play";
import type { PhonePlay } from "./play";
import styles from "./Standing.module.css";
import { useHasPassed } from "./useHasPassed";
import { verdictOn } from "./verdict";
import type { Verdict } from "./verdict";

const LOOKS: Record<Verdict["title"], Pick<ComponentProps<typeof Card>, "icon" | "tone">> = {
  right: { icon: "check", tone: "good" },
  nearest: { icon: "check", tone: "good" },
  partly: { icon: "half" },
  close: { icon: "search" },
  unmarked: { icon: "edit" },
  late: { icon: "clock", tone: "soft" },
  wrong: { icon: "sprout", tone: "soft" },
  none: { icon: "minus", tone: "soft" },
};

interface Props {
  play: PhonePlay;
  stage: Extract<StageView, { name: "reveal" }>;
}

/** The answer and the player's own verdict, once the board has let its breath go. */
export function Reveal({ play: { view, seenAt }, stage }: Props): ReactElement {
  const t = useTranslations("togetherPhone");
  const { key, question } = stage;
  const hasPassed = useHasPassed(seenAt, TOGETHER.breathMs - view.msInStage);
  const [isTold, setTold] = useState(hasPassed);
  if (hasPassed && !isTold) setTold(true);
  if (!isTold) return <Card key="breath" emblem={<Lamps />} title={t("breath")} />;

  const result = isWatching(view) ? undefined : view.result;
  const verdict = result && verdictOn(result.outcome, stage.isNearest);
  const response = result && isResponse(result.outcome) ? result.outcome : undefined;
  return (
    <Card
      {...(verdict && LOOKS[verdict.title])}
      title={verdict ? t(`verdicts.${verdict.title}`) : t("tieBreakOver")}
    >
      {!!result?.points && (
        <strong className={styles.gained}>
          {t(view.own.joker === stage.round.index ? "gainedDouble" : "gained", {
            count: result.points,
          })}
        </strong>
      )}
      {verdict?.note && <p>{t(`notes.${verdict.note}`)}</p>}
      {view.options.holdsReveals && (
        <p lang={key.language} dir="auto">
          <Written text={key.text} />
        </p>
      )}
      {key.answer && (
        <Slip label={t(key.type === "open" ? "goodAnswer" : "theAnswer")} isKey>
          <Written text={key.answer} />
        </Slip>
      )}
      {response?.typed && response.typed !== key.answer && (
        <Slip label={t(isShared(view) ? "teamAnswer" : "yourAnswer")}>
          <Given texts={response.given ?? [response.typed]} question={question} />
        </Slip>
      )}
    </Card>
  );
}
