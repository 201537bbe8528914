import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { Menu } from "@/components/ui/Menu";
import { Notice } from "@/components/ui/Notice";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import styles from "./Controls.module.css";
import { Failure } from "./Failure";
import { ResultsLink } from "./ResultsLink";
import { useClicker } from "./useClicker";
import { ADDED_SECONDS, useDriving } from "./useDriving";
import { useHost } from "./useHost";

export type HostDialog = "players" | "screens" | "ask" | "remark" | "end";

interface Props {
  /** The teacher whose room it is, rather than somebody who was lent the controls. */
  isOwner: boolean;
  open: (dialog: HostDialog) => void;
  onNext: () => void;
  /** Stands between the lesser buttons and the large one. */
  aside?: ReactNode;
}

function Onwards({ isOwner }: Pick<Props, "isOwner">): ReactElement {
  const t = useTranslations();
  const { roomId, view } = useHost();
  return (
    <div className={styles.onwards} {...useGuarded("podium")}>
      {!isOwner && <LinkButton href="/">{t("common.home")}</LinkButton>}
      {view.screen.isFamily && <ResultsLink href={`/together/${roomId}/results`} />}
      {view.screen.isFamily && (
        <LinkButton tone="primary" large href="/together">
          {t("togetherHost.playAgain")}
        </LinkButton>
      )}
      {isOwner && <ResultsLink isMain href={`${ROOMS_PATH}/${roomId}/results`} />}
    </div>
  );
}

/** The one large button that says what comes next, with the lesser ones beside it. */
export function Controls({ isOwner, open, onNext, aside }: Props): ReactElement {
  const t = useTranslations("togetherHost");
  const home = useTranslations("common")("home");
  const { roomId, view, isPrivate, trouble } = useHost();
  const driving = useDriving(onNext);
  useClicker((click) => driving[click]());
  const { stage, options, clock, isPaused, isFamily } = view.screen;
  const isOver = stage.name === "podium";
  const isUnderWay = stage.name !== "lobby" && !isOver;
  const isLed = isUnderWay && options.hasHost;
  // They chose "I'm playing too", and their own page has the button that starts the game.
  const isJoiningNext = isFamily && !options.hasHost && stage.name === "lobby";
  const item = (dialog: HostDialog, label: string): ReactElement => (
    <Button tone="quiet" onClick={() => open(dialog)}>
      {label}
    </Button>
  );
  return (
    <section
      aria-label={t("controls")}
      className={classes(styles.controls, !isPrivate && styles.slim, isUnderWay && styles.crowded)}
    >
      <div className={styles.notices}>
        {trouble && !driving.failure && <Notice tone="warn">{t("reconnecting")}</Notice>}
        <Failure text={driving.failure} />
      </div>
      <div className={styles.lesser}>
        {isLed && (
          <Button
            icon="back"
            aria-label={t("back")}
            aria-disabled={!view.mayGoBack || !driving.isReady}
            onClick={driving.back}
          />
        )}
        {isUnderWay && (
          <Button
            icon={isPaused ? "play" : "pause"}
            aria-label={t("pause")}
            aria-pressed={isPaused}
            aria-disabled={!driving.isReady}
            onClick={driving.pause}
          />
        )}
        {isLed && stage.name === "asking" && clock && (
          <Button title={t("addTime", { seconds: ADDED_SECONDS })} onClick={driving.addTime}>
            {t("addedTime", { seconds: ADDED_SECONDS })}
          </Button>
        )}
        {isJoiningNext && (
          <Button data-next icon="play" aria-disabled={!driving.isReady} onClick={driving.next}>
            {t("next.start")}
          </Button>
        )}
        {!options.hasHost && !isOver && !isJoiningNext && (
          <LinkButton icon="phone" href={`/join/${roomId}`}>
            {t("playToo")}
          </LinkButton>
        )}
        {isLed && view.isTied && <Button onClick={() => open("ask")}>{t("ask.tieTitle")}</Button>}
        <Button tone="quiet" icon="people" onClick={() => open("players")}>
          <span className={styles.label}>{t("players.title")}</span>
        </Button>
        <Button tone="quiet" icon="screen" onClick={() => open("screens")}>
          <span className={styles.label}>{t("screens.title")}</span>
        </Button>
        <Menu button={{ icon: "more", "aria-label": t("more") }}>
          {isLed && (stage.name === "asking" || stage.name === "checking") && (
            <Button tone="quiet" onClick={driving.skip}>
              {t("skip")}
            </Button>
          )}
          {isLed && item("ask", t("ask.title"))}
          {view.asked.length > 0 && item("remark", t("remark.title"))}
          {!isOver && item("end", t("end.title"))}
          <LinkButton tone="quiet" href={isOwner ? ROOMS_PATH : "/"}>
            {isOwner ? t("rooms") : home}
          </LinkButton>
        </Menu>
      </div>
      {aside}
      {isOver ? (
        <Onwards isOwner={isOwner} />
      ) : isJoiningNext ? (
        <LinkButton tone="primary" large className={styles.next} href={`/join/${roomId}`}>
          {t("joinIn")} <Icon name="forward" />
        </LinkButton>
      ) : (
        <Button
          data-next
          tone="primary"
          large
          className={styles.next}
          aria-disabled={!driving.isReady}
          aria-keyshortcuts="Space Enter ArrowRight PageDown"
          onClick={driving.next}
        >
          {t(`next.${driving.nextWord}`)} <Icon name="forward" />
        </Button>
      )}
    </section>
  );
}
