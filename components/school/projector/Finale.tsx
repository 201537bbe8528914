import { useEffect } from "react";
import type { CSSProperties, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { playNotes } from "@/components/play/sound/sound";
import { useSkippable } from "@/components/play/input/useSkippable";
import type { ProjectorView } from "@/lib/school/room/views";
import { Board } from "./Board";
import styles from "./Finale.module.css";
import screen from "./Projector.module.css";
import { CHEER } from "./sounds";

const STEPS = [1, 2, 3];

/** The podium, on whose steps equal scores stand together, and beside it the rest of the board. */
export function Finale({ view: { board, answered, room } }: { view: ProjectorView }): ReactElement {
  const t = useTranslations("projector");
  useSkippable();
  const placed = board.filter(({ rank, score }) => STEPS.includes(rank) && score > 0);
  const hasPodium = placed.length > 0;
  useEffect(() => (hasPodium ? playNotes(CHEER) : undefined), [hasPodium]);
  if (!hasPodium) {
    return (
      <p className={screen.together}>
        {t.rich("answers", { count: answered, large: (count) => <strong>{count}</strong> })}{" "}
        <span>{t("wellDone")}</span>
      </p>
    );
  }
  const others = board.slice(placed.length);
  return (
    <div
      className={styles.finale}
      data-others={others.length > 8 ? "many" : others.length > 0 ? "few" : "none"}
    >
      <ol aria-label={t("podium")} className={styles.podium}>
        {STEPS.map((step) => {
          const here = placed.filter(({ rank }) => rank === step);
          const longest = Math.max(...here.map(({ name }) => Math.min(16, name.length)));
          return (
            here[0] && (
              <li
                key={step}
                data-step={step}
                style={{ "--names": here.length, "--letters": longest } as CSSProperties}
              >
                <p className={styles.names} data-few={here.length <= 10}>
                  {here.map(({ playerId, name }) => (
                    <bdi key={playerId}>{name || t("erased")} </bdi>
                  ))}
                </p>
                <p className={styles.step}>
                  <strong>{step}</strong>{" "}
                  {t("score", { score: here[0].score, outOf: room.questionCount })}
                </p>
              </li>
            )
          );
        })}
      </ol>
      {others.length > 0 && <Board lines={others} />}
    </div>
  );
}
