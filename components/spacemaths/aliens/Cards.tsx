import { useEffect, useRef, useState } from "react";
import type { ReactElement, ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { hush, say } from "@/components/play/sound/speech";
import { useGamepad } from "@/components/play/input/useGamepad";
import { Button } from "@/components/ui/Button";
import { Icon } from "@/components/ui/Icon";
import { hitsIn } from "@/lib/spacemaths/aliens/wave";
import type { WaveState } from "@/lib/spacemaths/aliens/wave";
import { FLIGHTS } from "@/lib/spacemaths/aliens/wave-flight";
import { AlienFace } from "./AlienFace";
import { soundAlarm, soundEnding } from "./sounds";
import { useFrames } from "./useFrames";
import styles from "./Wave.module.css";

const ANNOUNCEMENT_SECONDS = 4;
const ENDING_SECONDS = 3;

interface Props {
  wave: WaveState;
  isSettled: boolean;
  onNext: () => void;
}

/** Counts whole seconds down while the page is seen, and calls `onEnd` once. */
function useSecondsLeft(seconds: number, onEnd: () => void): number {
  const passed = useRef(0);
  const [left, setLeft] = useState(seconds);
  useFrames((ms) => {
    if (passed.current >= seconds) return;
    passed.current += ms / 1000;
    setLeft(Math.max(1, Math.ceil(seconds - passed.current)));
    if (passed.current >= seconds) onEnd();
  });
  return left;
}

/** A tap, a key or a pad's A moves on, but not a key that is still held from before. */
function Card(props: { title: string; onNext?: () => void; children: ReactNode }): ReactElement {
  const { title, onNext, children } = props;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);
  useGamepad((press) => press === "a" && onNext?.());
  return (
    <div
      ref={card}
      role="group"
      aria-label={title}
      tabIndex={-1}
      className={styles.card}
      onClick={onNext}
      onKeyDown={({ key, repeat, target }) => {
        const isPlain = key.length === 1 || key === "Enter" || key.startsWith("Arrow");
        if (isPlain && !repeat && target === card.current) onNext?.();
      }}
    >
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** The three aliens, each with a tick once it is hit. */
export function Lineup({ wave }: { wave: WaveState }): ReactElement {
  return (
    <div className={styles.lineup}>
      {wave.aliens.map(({ which, hitAt }) => (
        <span key={which}>
          <AlienFace which={which} />
          {hitAt !== undefined && (
            <b>
              <Icon name="check" />
            </b>
          )}
        </span>
      ))}
    </div>
  );
}

export function Announcement({ wave, isSettled, onNext }: Props): ReactElement {
  const t = useTranslations("aliens");
  const locale = useLocale();
  const left = useSecondsLeft(ANNOUNCEMENT_SECONDS, onNext);
  const title = t("coming");
  useEffect(() => {
    const stopAlarm = soundAlarm();
    say(title, locale);
    return () => {
      stopAlarm();
      hush();
    };
  }, [title, locale]);
  return (
    <Card title={title} onNext={isSettled ? onNext : undefined}>
      <Lineup wave={wave} />
      <p className={styles.count} aria-hidden>
        {left < ANNOUNCEMENT_SECONDS ? left : "!"}
      </p>
      <p className={styles.byTouch}>{t("byTouch")}</p>
      <p className={styles.byKeys}>{t.rich("byKeys", { key: (name) => <kbd>{name}</kbd> })}</p>
      <p>
        {t("bubbles")} {FLIGHTS[wave.level].slimeSeconds && t("slime")}
      </p>
    </Card>
  );
}

export function Pause({ isSettled, onNext }: Omit<Props, "wave">): ReactElement {
  const t = useTranslations("aliens");
  return (
    <Card title={t("paused")} onNext={isSettled ? onNext : undefined}>
      {/* This needs no handler, since its click bubbles to the card. */}
      <Button tone="primary" large icon="play" aria-disabled={!isSettled}>
        {t("resume")}
      </Button>
    </Card>
  );
}

export function Ending({ wave, isSettled, onNext }: Props): ReactElement {
  const t = useTranslations("aliens");
  useSecondsLeft(ENDING_SECONDS, onNext);
  const hits = hitsIn(wave);
  useEffect(() => soundEnding(hits), [hits]);
  return (
    <Card title={t("ending", { hits })} onNext={isSettled ? onNext : undefined}>
      <Lineup wave={wave} />
      <p>{t(hits > 0 ? "bonus" : "nextTime")}</p>
    </Card>
  );
}
