import { useEffect } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { hush, say } from "@/components/play/sound/speech";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useCall } from "@/components/sync/useCall";
import { Button, LinkButton } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import { writeSum } from "@/lib/spacemaths/notation";
import { scoreOf, suggestedLevel, sumsToPractise } from "@/lib/spacemaths/results";
import type { MissionResult } from "@/lib/spacemaths/results";
import { sumKey } from "@/lib/spacemaths/sums";
import type { Level } from "@/lib/spacemaths/sums";
import { AlienFace } from "@/components/spacemaths/aliens/AlienFace";
import { Planet, Rocket, Star } from "@/components/spacemaths/Art";
import styles from "./Landing.module.css";
import { factsAddress, usePilot } from "@/components/spacemaths/pilot";
import type { Launch } from "@/components/spacemaths/pilot";
import { planName } from "@/components/spacemaths/plan-name";
import { playTune } from "@/components/spacemaths/sounds";
import { Space } from "@/components/spacemaths/Space";
import { useGamepadFocus } from "@/components/spacemaths/useGamepadFocus";

export interface Flight {
  playId: string;
  playerId: string | undefined;
  name: string;
  /** The child's best score in their other missions like this one. */
  otherBest: number | undefined;
  launch: Launch;
}

export function Landing({
  result,
  flight,
}: {
  result: MissionResult;
  flight: Flight;
}): ReactElement {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  const { playId, name, otherBest, launch } = flight;
  const { plan, attempts, bonus } = result;
  const { call, pending, failure } = useCall();
  const [pilot, storePilot] = usePilot();
  const score = scoreOf(attempts);
  const missed = sumsToPractise(attempts);
  const suggested = suggestedLevel(result);
  // Praise for a mission that went badly would ring false.
  const title = name && score * 2 >= attempts.length ? t("end.titleFor", { name }) : t("end.title");
  const praise = plan.level === 1 && `${title} ${t("end.stars", { score })}`;
  useGamepadFocus();
  const guarded = useGuarded(playId);
  useEffect(() => {
    playTune("finished");
    if (praise) say(praise, locale);
    return hush;
  }, [praise, locale]);

  const moveTo = (level: Level): void => {
    storePilot({ ...pilot, level });
    call(() => launch({ kind: "mission", level }, name));
  };
  return (
    <Space back="/spacemaths" bar={<p className={styles.plan}>{planName(plan, t)}</p>}>
      <main className={styles.landing} {...guarded}>
        <div className={styles.scene}>
          <Rocket />
          <Planet />
        </div>
        <h1>{title}</h1>
        <dl className={styles.figures}>
          <div>
            <dt>{t("end.score")}</dt>
            <dd>
              <Star /> {score}/{attempts.length}
            </dd>
          </div>
          <div>
            <dt>{t("end.bonus")}</dt>
            <dd>
              <AlienFace which={1} /> {bonus}
            </dd>
          </div>
          <div data-new={score > (otherBest ?? Infinity)}>
            <dt>{t(score > (otherBest ?? Infinity) ? "end.newBest" : "end.best")}</dt>
            <dd>{Math.max(score, otherBest ?? 0)}</dd>
          </div>
        </dl>
        {failure && <Notice tone="bad">{failure}</Notice>}
        <div className={styles.row}>
          <NextButton busy={pending} onPress={() => call(() => launch(plan, name))}>
            <Icon name="play" /> {t("end.again")}
          </NextButton>
          {suggested && (
            <Button
              large
              icon={suggested > plan.level ? "up" : "down"}
              onClick={() => moveTo(suggested)}
            >
              {t(suggested > plan.level ? "end.up" : "end.down", { level: suggested })}
            </Button>
          )}
        </div>
        <h2>{t(missed.length > 0 ? "end.practise" : "end.perfect")}</h2>
        {missed.length > 0 && (
          <ul className={styles.row} aria-label={t("end.practise")}>
            {missed.map((sum) => (
              <li key={sumKey(sum)}>
                {writeSum(sum, locale)} = {sum.answer}
              </li>
            ))}
          </ul>
        )}
        <div className={styles.row}>
          {score > 0 && (
            <LinkButton icon="print" href={`/spacemaths/${playId}/certificate`}>
              {t("certificate.title")}
            </LinkButton>
          )}
          <LinkButton icon="print" href={`/spacemaths/${playId}/report`}>
            {t("report.title")}
          </LinkButton>
          <LinkButton icon="check" href={factsAddress(name)}>
            {t("facts.title")}
          </LinkButton>
        </div>
      </main>
    </Space>
  );
}
