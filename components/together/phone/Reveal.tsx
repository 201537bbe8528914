import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { useHeldBreath } from "@/components/together/screen/useHeldBreath";
import { isResponse } from "@/lib/play/marks/outcome";
import type { PhoneView, StageView } from "@/lib/together/views";
import { Card, Lamps, Slip } from "./Card";
import { Given } from "./Given";
import { isShared, isWatching } from "./play";
import styles from "./Standing.module.css";
import { verdictOn } from "./verdict";
import type { OwnVerdict } from "./verdict";

const LOOKS: Record<OwnVerdict["title"], Pick<ComponentProps<typeof Card>, "icon" | "tone">> = {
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
  view: PhoneView;
  stage: Extract<StageView, { name: "reveal" }>;
}

/** The answer and the player's own verdict, once the board has let its breath go. */
export function Reveal({ view, stage }: Props): ReactElement {
  const t = useTranslations("togetherPhone");
  const { key, question } = stage;
  const isHeld = useHeldBreath(view);
  if (isHeld) return <Card key="breath" emblem={<Lamps />} title={t("breath")} />;

  const result = isWatching(view) ? undefined : view.result;
  const verdict = result && verdictOn(result.outcome, stage.isNearest);
  const response = result && isResponse(result.outcome) ? result.outcome : undefined;
  const notes = view.options.hasHost ? "notes" : "notesWithoutHost";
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
      {verdict?.note && <p>{t(`${notes}.${verdict.note}`)}</p>}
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
