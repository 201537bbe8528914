import { lazy, Suspense, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Cup } from "@/components/together/screen/Art";
import { useHeldBreath } from "@/components/together/screen/useHeldBreath";
import { Button, LinkButton } from "@/components/ui/Button";
import type { PhoneView, StageView } from "@/lib/together/views";
import { Card, Lamps } from "./Card";
import styles from "./Standing.module.css";

const LookBack = lazy(async () => ({ default: (await import("./LookBack")).LookBack }));

const MEDALS = 3;

/** Whoever is last, or has yet to score, is told their points and no place. */
function placeOf({ standing }: PhoneView): number | undefined {
  return standing && standing.points > 0 && !standing.isLast ? standing.place : undefined;
}

function Medal({ place }: { place: number }): ReactElement {
  return (
    <div className={styles.medal} data-place={place} aria-hidden="true">
      {place}
    </div>
  );
}

function Points({ view: { standing } }: { view: PhoneView }): ReactElement | undefined {
  const t = useTranslations("together");
  if (!standing?.points) return undefined;
  return <strong className={styles.points}>{t("points", { count: standing.points })}</strong>;
}

export function Scores(props: {
  view: PhoneView;
  stage: Extract<StageView, { name: "scores" }>;
}): ReactElement {
  const t = useTranslations("togetherPhone.standing");
  const { view, stage } = props;
  const place = placeOf(view);
  return (
    <Card
      icon="flag"
      emblem={place && <Medal place={place} />}
      above={t(stage.isFinal ? "final" : "soFar")}
      title={place ? t("place", { place }) : t(stage.isFinal ? "thanks" : "keepGoing")}
    >
      <Points view={view} />
    </Card>
  );
}

export function Podium({ view, roomId }: { view: PhoneView; roomId: string }): ReactElement {
  const t = useTranslations();
  const [isLookingBack, setLookingBack] = useState(false);
  const isHeld = useHeldBreath(view);
  if (isHeld)
    return <Card key="wait" emblem={<Lamps />} title={t("togetherPhone.standing.wait")} />;

  const place = placeOf(view);
  const said = place === 1 ? "won" : place ? "place" : "thanks";
  const { playerId, entrant } = view.own;
  return (
    <>
      <Card
        icon="heart"
        emblem={
          place === 1 ? (
            <div className={styles.cup}>
              <Cup />
            </div>
          ) : (
            place && <Medal place={place} />
          )
        }
        above={view.name}
        title={t(`togetherPhone.standing.${said}`, { place: place ?? 0 })}
      >
        <Points view={view} />
        {place && place <= MEDALS && <p>{t("togetherPhone.standing.wellPlayed")}</p>}
        {!view.isFamily && entrant?.playerId === playerId && !isLookingBack && (
          <Button icon="list" onClick={() => setLookingBack(true)}>
            {t("togetherPhone.lookBack")}
          </Button>
        )}
        <LinkButton href="/" tone="quiet" icon="home">
          {t("common.home")}
        </LinkButton>
      </Card>
      <Suspense>{isLookingBack && <LookBack roomId={roomId} playerId={playerId} />}</Suspense>
    </>
  );
}
