import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { PupilView } from "@/lib/school/room/views";
import styles from "./Screens.module.css";
import { ZonedTime } from "./ZonedTime";

/** What a pupil would want to know before starting. */
export function Expectations({ view: { room, seconds } }: { view: PupilView }): ReactElement {
  const t = useTranslations("pupil.expect");
  const { homework } = room.settings;
  const isTest = room.activity.kind === "test";
  const whole = Math.round(seconds ?? 0);
  const [minutes, rest] = [Math.floor(whole / 60), whole % 60];
  const time = [
    minutes > 0 && t("minutes", { minutes }),
    rest > 0 && t("seconds", { seconds: rest }),
  ];
  return (
    <>
      <ul className={styles.facts}>
        <li>
          {t(room.activity.kind === "together" ? "quiz" : room.activity.kind, {
            count: room.questionCount,
          })}
        </li>
        {isTest && <li>{t("marks", { count: room.outOf })}</li>}
        <li>{seconds === null ? t("untimed") : time.filter(Boolean).join(" ")}</li>
        {homework && !isTest && <li>{t("attempts", { count: homework.attempts })}</li>}
      </ul>
      {room.activity.isRound && <p>{t("passes")}</p>}
      {isTest && <p>{t("goingBack")}</p>}
      {homework && (
        <dl className={styles.times}>
          {room.phase === "lobby" && (
            <div>
              <dt>{t("opens")}</dt>
              <dd>
                <ZonedTime at={homework.opensAt} timeZone={homework.timeZone} />
              </dd>
            </div>
          )}
          <div>
            <dt>{t("closes")}</dt>
            <dd>
              <ZonedTime at={homework.closesAt} timeZone={homework.timeZone} />
            </dd>
          </div>
        </dl>
      )}
    </>
  );
}
