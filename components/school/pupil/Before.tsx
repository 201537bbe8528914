import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { useCountdown } from "@/components/play/round/useCountdown";
import { LinkButton } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { Expectations } from "./Expectations";
import { Held, Message } from "./Message";
import { PersonalCode } from "./PersonalCode";
import styles from "./Screens.module.css";
import type { PupilPlay } from "./seat";

/** All that comes before a pupil's first attempt. */
export function Before(props: { play: PupilPlay; isStarting: boolean }): ReactElement {
  const t = useTranslations();
  const { view, seenAt, pending, send } = props.play;
  const { room, name, mayBegin } = view;
  const isCounting = room.phase === "countdown";
  const seconds = useCountdown(room.msToOpen ?? 0, seenAt, isCounting);

  if (isCounting || props.isStarting) {
    return (
      <Message title={t("pupil.getReady")}>
        <div role="status" className={styles.countdown}>
          <span key={Math.max(0, seconds)}>{seconds > 0 ? seconds : t("pupil.go")}</span>
        </div>
      </Message>
    );
  }
  if (room.phase === "paused") return <Held />;
  if (room.phase === "closing" || room.phase === "closed") {
    return (
      <Message icon="lock" above={room.name} title={t("round.over.closed")}>
        <p>{t("pupil.missed")}</p>
        <LinkButton href="/" icon="home">
          {t("common.home")}
        </LinkButton>
      </Message>
    );
  }
  return (
    <Message above={room.name} title={t(mayBegin ? "pupil.ready" : "pupil.youAreIn", { name })}>
      {!mayBegin && (
        <p className={styles.waiting}>
          {t(room.settings.homework ? "pupil.notOpenYet" : "pupil.waiting")}
        </p>
      )}
      <Expectations view={view} />
      {mayBegin && (
        <NextButton busy={pending.length > 0} onPress={() => send({ type: "begin", number: 1 })}>
          <Icon name="play" /> {t("pupil.start")}
        </NextButton>
      )}
      <PersonalCode view={view} />
    </Message>
  );
}
