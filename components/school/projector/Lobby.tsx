import { useEffect, useState } from "react";
import type { CSSProperties, ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { ProjectorView } from "@/lib/school/room/views";
import styles from "./Lobby.module.css";

/** Long enough for a class to find its phones. */
const PATIENCE_MS = 45_000;
const ADVICE = ["network", "firewall", "isolation", "address"] as const;

function Advice(): ReactElement {
  const t = useTranslations("projector.advice");
  const [isOverdue, setIsOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <details className={styles.advice} open={isOverdue}>
      <summary>{t("title")}</summary>
      <ul>
        {ADVICE.map((point) => (
          <li key={point}>{t(point)}</li>
        ))}
      </ul>
    </details>
  );
}

/** Who has joined, in type that shrinks as they come. */
export function Lobby({ view }: { view: ProjectorView }): ReactElement {
  const { room, names, waitingCount, finished } = view;
  const t = useTranslations("projector");
  const format = useFormatter();
  const { homework } = room.settings;
  const when = (at: number): string =>
    format.dateTime(at, {
      weekday: "long",
      day: "numeric",
      month: "long",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
      timeZone: homework?.timeZone,
    });
  const letters = names.reduce((sum, name) => sum + Math.min(name.length, 20) + 4, 0);
  return (
    <section className={styles.lobby}>
      <h2>
        {names.length === 0 && waitingCount > 0
          ? t("waitingForTeacher")
          : t("joined", { count: names.length })}{" "}
        {homework && (
          <small>
            {room.phase === "lobby"
              ? t("opens", { when: when(homework.opensAt) })
              : t("closes", { when: when(homework.closesAt), finished })}
          </small>
        )}
      </h2>
      {names.length === 0 ? (
        waitingCount === 0 && <Advice />
      ) : (
        <ul
          className={styles.names}
          tabIndex={0}
          aria-label={t("names")}
          style={
            { "--size": Math.min(1.6, Math.max(0.55, 21 / Math.sqrt(letters))) } as CSSProperties
          }
        >
          {names.map((name, seat) => (
            <li key={`${seat} ${name}`} dir="auto">
              {name || t("erased")}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
