import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useEntrantName } from "@/components/together/useEntrantName";
import { TOGETHER } from "@/lib/together/plan";
import type { ScoreLine, StageView } from "@/lib/together/views";
import { Confetti, Cup } from "./Art";
import { Fitted } from "./Fitted";
import { Names } from "./Names";
import styles from "./Podium.module.css";

/** More names than this on one step get more room above it. */
const FEW = 4;
const PLACES = Array.from({ length: TOGETHER.podiumPlaces }, (_, at) => at + 1);

function Step(props: { place: number; lines: ScoreLine[]; isHidden: boolean }): ReactElement {
  const { place, lines, isHidden } = props;
  const t = useTranslations("together");
  return (
    <li className={styles.step} data-place={place} data-crowded={lines.length > FEW}>
      {!isHidden && (
        <div className={styles.who}>
          {place === 1 && (
            <div>
              <Cup />
            </div>
          )}
          <Fitted mostEms={place === 1 ? 2.5 : 1.7}>
            <Names entrants={lines} />
          </Fitted>
        </div>
      )}
      <p className={styles.block}>
        <b>{t("place", { place })}</b> {!isHidden && t("points", { count: lines[0]?.points ?? 0 })}
      </p>
    </li>
  );
}

interface Props {
  stage: Extract<StageView, { name: "podium" }>;
  /** The winner's step stays empty through the held breath. */
  isHeld: boolean;
}

export function Podium({ stage: { top, wasTieBroken }, isHeld }: Props): ReactElement {
  const [t, nameOf] = [useTranslations("togetherBoard.podium"), useEntrantName()];
  const on = (place: number): ScoreLine[] => top.filter((line) => line.place === place);
  const [winner, ...sharers] = on(1);
  if (!winner)
    return (
      <Fitted mostEms={4} className={styles.title}>
        <h2>{t("thanks")}</h2>
      </Fitted>
    );
  const result =
    sharers.length > 0
      ? t("shared", { count: sharers.length + 1 })
      : t("wins", { name: nameOf(winner) });
  return (
    <div className={styles.podium}>
      {!isHeld && <Confetti />}
      <Fitted mostEms={3} className={styles.title}>
        <h2>{isHeld ? t("wait") : result}</h2>
        {!isHeld && wasTieBroken && <p>{t("onTieBreak")}</p>}
      </Fitted>
      <ol className={styles.steps}>
        {PLACES.filter((place) => on(place).length > 0).map((place) => (
          <Step key={place} place={place} lines={on(place)} isHidden={isHeld && place === 1} />
        ))}
      </ol>
    </div>
  );
}
