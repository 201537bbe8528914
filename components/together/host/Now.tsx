import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import { clockTime } from "@/lib/common/clock-time";
import type { HostEntrant, QuestionFace } from "@/lib/together/views";
import styles from "./Host.module.css";
import { Marking } from "./Marking";
import { useHost } from "./useHost";

function TimeLeft({ msLeft }: { msLeft: number }): ReactElement {
  const { view, seenAt } = useHost();
  const seconds = useCountdown(msLeft, seenAt, !view.screen.isPaused);
  return (
    <span role="timer">
      <Icon name="clock" /> {clockTime(Math.max(0, seconds) * 1000)}
    </span>
  );
}

function Asked({ face }: { face: QuestionFace }): ReactElement {
  const t = useTranslations();
  const { screen, checking } = useHost().view;
  const { stage, clock, answered, answering } = screen;
  const { round, number, tied } = face;
  const title = number
    ? t("together.question", { number, count: round.questionCount })
    : t(tied ? "together.tieBreak" : "together.extraQuestion");
  const state = {
    asking: answering > 0 && t("togetherHost.now.answered", { answered, answering }),
    checking: t("together.answersAreIn"),
    reveal: t("togetherHost.now.revealed"),
  };
  return (
    <>
      <div className={styles.facts}>
        <h2>{tied ? title : `${round.name} · ${title}`}</h2>
        {clock && <TimeLeft msLeft={clock.msLeft} />}
        <span role="status">{"questionId" in stage && state[stage.name]}</span>
      </div>
      {checking && <Marking checking={checking} />}
    </>
  );
}

function Standings({ entrants }: { entrants: HostEntrant[] }): ReactElement {
  const t = useTranslations("together");
  const placed = [...entrants].sort((one, other) => one.place - other.place);
  return (
    <ol className="ruled-list">
      {placed.map(({ playerId, place, name, points }) => (
        <li key={playerId} className={styles.standing}>
          <span className={styles.soft}>{t("place", { place })}</span> <bdi>{name}</bdi>{" "}
          <strong>{t("points", { count: points })}</strong>
        </li>
      ))}
    </ol>
  );
}

/** Where the game stands, for a host whose screen is private. */
export function Now(): ReactElement | null {
  const t = useTranslations();
  const { screen, entrants, isTied } = useHost().view;
  const { stage } = screen;
  if (stage.name === "lobby") return null;
  const tie = isTied && <Notice tone="warn">{t("togetherHost.tied")}</Notice>;
  if ("questionId" in stage)
    return (
      <>
        {tie}
        <Asked face={stage} />
      </>
    );
  if (stage.name === "round") {
    const { number, count, name, questionCount } = stage.round;
    return (
      <div className={styles.card}>
        <p className={styles.soft}>{t("together.round", { number, count })}</p>
        <h2>{name}</h2>
        <p>{t("common.questionCount", { count: questionCount })}</p>
      </div>
    );
  }
  return (
    <>
      <h2>{t(`togetherHost.now.${stage.name === "scores" ? "scores" : "podium"}`)}</h2>
      {tie}
      <Standings entrants={entrants} />
    </>
  );
}
