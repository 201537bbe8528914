"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LocalTime } from "@/components/ui/LocalTime";
import { scoreOf } from "@/lib/spacemaths/results";
import type { MissionResult } from "@/lib/spacemaths/results";
import { AlienFace } from "@/components/spacemaths/aliens/AlienFace";
import { Planet, Rocket, Star } from "@/components/spacemaths/Art";
import styles from "./Printable.module.css";
import { planName } from "@/components/spacemaths/plan-name";

/** With no name, it has a line to write one on. */
export function Certificate({
  result,
  name,
}: {
  result: MissionResult;
  name: string;
}): ReactElement {
  const t = useTranslations("spacemaths");
  const { plan, attempts, bonus, finishedAt } = result;
  const score = scoreOf(attempts);
  return (
    <div className={styles.certificate}>
      <div className={styles.crest}>
        <Rocket />
        <Planet />
      </div>
      <h1>{t("certificate.title")}</h1>
      <p>{t("certificate.awarded")}</p>
      <p className={styles.pilot}>{name}</p>
      <p>{t("certificate.feat", { score, total: attempts.length, bonus })}</p>
      <div className={styles.stars}>
        {Array.from({ length: score }, (_, at) => (
          <Star key={at} />
        ))}
      </div>
      <strong>{planName(plan, t)}</strong>
      <div className={styles.aliens}>
        {([0, 1, 2] as const).map((which) => (
          <AlienFace key={which} which={which} />
        ))}
      </div>
      <div className={styles.signatures}>
        <p>
          <span>{finishedAt !== undefined && <LocalTime at={finishedAt} dateOnly />}</span>
          {t("certificate.date")}
        </p>
        <p>
          <span />
          {t("certificate.signed")}
        </p>
      </div>
    </div>
  );
}
