import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useMoves } from "@/components/play/usePlay";
import { POLL_MS } from "@/components/sync/useFollow";
import { Button, buttonClasses } from "@/components/ui/Button";
import { Tick } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import type { HostEntrant, HostMove, HostView, PhoneView } from "@/lib/together/views";
import styles from "./Lead.module.css";

/** The few controls of a game without a host, on the phone of whoever set it up and plays too. */
export function Lead({ roomId, view }: { roomId: string; view: PhoneView }): ReactElement {
  const t = useTranslations("togetherPhone.lead");
  const { stage, step, isPaused } = view;
  const isLobby = stage.name === "lobby";
  const { view: host, send } = useMoves<HostMove, HostView | undefined>(
    `/api/together/${roomId}`,
    { version: -1, view: undefined },
    { streams: false, everyMs: (seen) => (isLobby || !seen ? POLL_MS : undefined) },
  );
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const entrants = host?.entrants ?? [];
  const isTicked = ({ playerId, isShown }: HostEntrant): boolean =>
    ticks[playerId] ?? isShown ?? true;

  function start(): void {
    for (const areShown of [true, false]) {
      const listed = entrants.filter((entrant) => isTicked(entrant) === areShown);
      const playerIds = listed.map(({ playerId }) => playerId);
      if (listed.length > 0) send({ type: "showNames", playerIds, areShown });
    }
    send({ type: "next", step });
  }

  return (
    <section aria-label={t("label")} className={styles.lead}>
      {isLobby && (
        <>
          <p className={styles.code}>
            {t("code")} <strong>{view.code}</strong>
          </p>
          <fieldset className={styles.names}>
            <legend>{t("names")}</legend>
            {entrants.map((entrant) => (
              <Tick
                key={entrant.playerId}
                label={<bdi>{entrant.name}</bdi>}
                checked={isTicked(entrant)}
                onChange={({ target }) =>
                  setTicks({ ...ticks, [entrant.playerId]: target.checked })
                }
              />
            ))}
          </fieldset>
          <Button tone="primary" large icon="play" disabled={!host} onClick={start}>
            {t("start")}
          </Button>
        </>
      )}
      <div className={styles.tools}>
        {!isLobby && stage.name !== "podium" && (
          <Button
            tone={isPaused ? "primary" : "quiet"}
            icon={isPaused ? "play" : "pause"}
            onClick={({ detail }) =>
              detail < 2 && send({ type: "hold", step, isPaused: !isPaused })
            }
          >
            {t(isPaused ? "resume" : "pause")}
          </Button>
        )}
        {host && (
          <a
            href={`/screen/${host.projectorKey}`}
            target="_blank"
            className={buttonClasses({ tone: "quiet" })}
          >
            <Icon name="screen" />
            {t("board")}
          </a>
        )}
        {(isLobby || isPaused || stage.name === "podium") && (
          <a href={`/together/${roomId}`} className={buttonClasses({ tone: "quiet" })}>
            <Icon name="sliders" />
            {t("more")}
          </a>
        )}
      </div>
    </section>
  );
}
