import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { Card, Lamps, Slip } from "./Card";
import { Given } from "./Given";
import { isShared, isWatching } from "./play";
import type { PhonePlay } from "./play";
import { Reveal } from "./Reveal";
import { RoundCard } from "./RoundCard";
import { Podium, Scores } from "./Standing";
import type { OwnAnswer } from "./useAnswer";

interface Props {
  roomId: string;
  play: PhonePlay;
  answer: OwnAnswer;
  onChangeTeam: () => void;
}

function Lobby({ play: { view }, onChangeTeam }: Props): ReactElement {
  const t = useTranslations();
  const { name, entrant, teams, mayLead } = view.own;
  return (
    <Card
      icon={mayLead ? undefined : "check"}
      above={view.name}
      title={t("pupil.youAreIn", { name })}
    >
      {entrant?.isTeam && (
        <Slip label={t("togetherPhone.teams.own", { count: entrant.memberCount })}>
          {entrant.name}
        </Slip>
      )}
      {!mayLead && <Lamps />}
      {!mayLead && <p>{t("togetherPhone.waiting")}</p>}
      {teams && (
        <Button tone="quiet" icon="people" onClick={onChangeTeam}>
          {t("togetherPhone.teams.change")}
        </Button>
      )}
    </Card>
  );
}

function Locked({ play: { view }, answer }: Props): ReactElement {
  const t = useTranslations();
  const { standing, isOnItsWay, isOvertaken } = answer;
  const whose = isOvertaken ? "overtaken" : isShared(view) ? "teamAnswer" : "yourAnswer";
  return (
    <Card icon="lock" title={t("together.answersAreIn")}>
      {view.answer && standing.length > 0 ? (
        <Slip label={t(`togetherPhone.${isOnItsWay ? "sending" : whose}`)}>
          <Given texts={standing} question={view.answer.question} />
        </Slip>
      ) : (
        <p>{t("togetherPhone.verdicts.none")}</p>
      )}
      {view.answer?.isLate && <p>{t("togetherPhone.notes.late")}</p>}
      {view.options.holdsReveals && <p>{t("togetherPhone.held")}</p>}
    </Card>
  );
}

/** Whatever the phone shows while it has no question to answer. */
export function Between(props: Props): ReactElement {
  const t = useTranslations();
  const { play, roomId } = props;
  const { view } = play;
  const { stage } = view;
  switch (stage.name) {
    case "lobby":
      return <Lobby {...props} />;
    case "round":
      return <RoundCard play={play} round={stage.round} />;
    case "reveal":
      return <Reveal view={view} stage={stage} />;
    case "scores":
      return <Scores view={view} stage={stage} />;
    case "podium":
      return <Podium view={view} roomId={roomId} />;
  }
  if (isWatching(view)) {
    return (
      <Card icon="screen" title={t("together.tieBreak")}>
        <p>{t("togetherPhone.watching")}</p>
        <Slip label={t("togetherPhone.theirQuestion")}>
          <Written text={stage.question.text} />
        </Slip>
      </Card>
    );
  }
  if (stage.name === "asking" && view.isPaused) {
    return (
      <Card icon="pause" title={t("together.paused")}>
        <p>{t("togetherPhone.paused")}</p>
      </Card>
    );
  }
  return <Locked {...props} />;
}
