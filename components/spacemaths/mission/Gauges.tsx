import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { RIGHT_PER_WAVE } from "@/lib/spacemaths/results";
import type { MissionView } from "@/lib/spacemaths/view";
import { AlienFace } from "@/components/spacemaths/aliens/AlienFace";
import { Planet, Rocket, Star } from "@/components/spacemaths/Art";
import styles from "./Mission.module.css";

export function Gauges({ view, name }: { view: MissionView; name: string }): ReactElement {
  const t = useTranslations("spacemaths");
  const { done, total, score, bonus, towardsWave, phase } = view;
  const number = done + Number(phase.name === "asking" || phase.name === "paused");
  return (
    <div className={styles.gauges}>
      {name && <bdi className={styles.pilot}>{name}</bdi>}
      <h1 aria-label={t("play.progress", { number, total })}>
        {number}/{total}
      </h1>
      <span role="img" aria-label={`${t("end.score")}: ${score}`}>
        <Star /> {score}
      </span>
      <span
        role="img"
        aria-label={t("play.towardsWave", { count: towardsWave, of: RIGHT_PER_WAVE })}
        className={styles.charge}
      >
        {Array.from({ length: RIGHT_PER_WAVE }, (_, at) => (
          <i key={at} data-lit={at < towardsWave} />
        ))}
      </span>
      <span role="img" aria-label={`${t("end.bonus")}: ${bonus}`}>
        <AlienFace which={0} /> {bonus}
      </span>
    </div>
  );
}

/** The rocket's way to the planet. The heading says the same in words. */
export function Climb({ done, total }: { done: number; total: number }): ReactElement {
  return (
    <div className={styles.climb} style={{ "--climbed": done / total } as CSSProperties}>
      <Planet />
      <div>
        <Rocket className={styles.climber} />
      </div>
    </div>
  );
}
