import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { JokerCard } from "@/components/together/screen/Art";
import { Button } from "@/components/ui/Button";
import type { RoundFace } from "@/lib/together/views";
import { Card } from "./Card";
import type { PhonePlay } from "./play";
import styles from "./RoundCard.module.css";

function Joker({ play, round }: Props): ReactElement | undefined {
  const t = useTranslations("togetherPhone.joker");
  const [isAsking, setAsking] = useState(false);
  const guarded = useGuarded(isAsking ? "asking" : undefined);
  const { joker, mayPlayJoker } = play.view.own;
  const isPlayed = joker === round.index;
  if (!isPlayed && !mayPlayJoker) return undefined;
  return (
    <div className={styles.joker} data-played={isPlayed || undefined} {...guarded}>
      <JokerCard />
      <p>{t(isPlayed ? "played" : isAsking ? "sure" : "about")}</p>
      {!isPlayed && (
        <div className={styles.buttons}>
          <Button onClick={() => setAsking(!isAsking)}>{t(isAsking ? "keep" : "play")}</Button>
          {isAsking && (
            <Button
              tone="primary"
              onClick={() => play.send({ type: "playJoker", round: round.index }, "joker")}
            >
              {t("yes")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

interface Props {
  play: PhonePlay;
  round: RoundFace;
}

export function RoundCard({ play, round }: Props): ReactElement {
  const t = useTranslations();
  const { number, count, name, questionCount } = round;
  return (
    <Card
      above={count > 1 ? t("together.round", { number, count }) : t("pupil.getReady")}
      title={name}
    >
      <p>{t("pupil.expect.quiz", { count: questionCount })}</p>
      <Joker play={play} round={round} />
    </Card>
  );
}
