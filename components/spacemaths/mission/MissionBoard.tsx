import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { useGamepad } from "@/components/play/input/useGamepad";
import type { Play } from "@/components/play/usePlay";
import { useSettled } from "@/components/play/input/useSettled";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import type { MissionMove } from "@/lib/spacemaths/rules";
import type { MissionView } from "@/lib/spacemaths/view";
import { Wave } from "@/components/spacemaths/aliens/Wave";
import { Cockpit } from "./Cockpit";
import { Climb, Gauges } from "./Gauges";
import styles from "./Mission.module.css";
import { Space } from "@/components/spacemaths/Space";

interface Props {
  play: Play<MissionMove, MissionView>;
  /** Whose mission it is, or empty. */
  name: string;
  back: ComponentProps<typeof Space>["back"];
}

/** A mission in flight, at home or in a class's room. */
export function MissionBoard({ play, name, back }: Props): ReactElement {
  const t = useTranslations();
  const { view, trouble, send } = play;
  const { phase, step, plan } = view;
  const isPaused = phase.name === "paused";
  const mayResume = useSettled(isPaused ? step : undefined) && play.pending.length === 0;
  const resume = (): void => void (mayResume && send({ type: "resume", step }));
  useGamepad((press) => ["a", "start"].includes(press) && resume(), isPaused);

  return (
    <Space back={back} bar={<Gauges view={view} name={name} />}>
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
        {isPaused && (
          <div className={styles.paused}>
            <h2>{t(step === 0 ? "spacemaths.play.ready" : "spacemaths.play.paused")}</h2>
            <p>{t("spacemaths.practice.timed")}</p>
            <NextButton onPress={resume} busy={!mayResume}>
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
