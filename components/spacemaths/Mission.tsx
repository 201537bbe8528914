"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/game/NextButton";
import { useGamepad } from "@/components/game/useGamepad";
import { usePlay } from "@/components/game/usePlay";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/game/game";
import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import { Wave } from "./aliens/Wave";
import { Cockpit } from "./Cockpit";
import { Climb, Gauges } from "./Gauges";
import { Landing } from "./Landing";
import type { Flight } from "./Landing";
import styles from "./Mission.module.css";
import { Space } from "./Space";

export function Mission({
  first,
  flight,
}: {
  first: Seen<MissionView>;
  flight: Flight;
}): ReactElement {
  const t = useTranslations();
  const play = usePlay<MissionMove, MissionView>(flight.playId, first);
  const { view, trouble, send } = play;
  const { phase, step, plan } = view;
  const resume = (): void => send({ type: "resume", step });
  useGamepad((press) => ["a", "start"].includes(press) && resume(), phase.name === "paused");

  if (phase.name === "finished") return <Landing result={phase.result} flight={flight} />;
  return (
    <Space back="/spacemaths" bar={<Gauges view={view} />}>
      <main className={styles.mission}>
        {phase.name === "wave" ? (
          <div className={styles.wave}>
            <Wave
              key={step}
              level={plan.level}
              seed={phase.seed}
              onDone={(hits) => send({ type: "endWave", step, hits })}
            />
          </div>
        ) : (
          <Climb done={view.done} total={view.total} />
        )}
        {phase.name === "paused" && (
          <div className={styles.paused}>
            <h2>{t(step === 0 ? "spacemaths.play.ready" : "spacemaths.play.paused")}</h2>
            <p>{t("spacemaths.practice.timed")}</p>
            <NextButton onPress={resume} settleMs={0}>
              <Icon name="play" /> {t("spacemaths.play.go")}
            </NextButton>
          </div>
        )}
        {(phase.name === "asking" || phase.name === "marked") && (
          <Cockpit play={play} phase={phase} />
        )}
        {trouble && (
          <Notice tone="warn" className={styles.trouble}>
            {trouble === "reconnecting" || trouble === "failing"
              ? t("spacemaths.play.reconnecting")
              : t(`common.requests.${trouble}`)}
          </Notice>
        )}
      </main>
    </Space>
  );
}
