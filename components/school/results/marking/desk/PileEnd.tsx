import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useSettled } from "@/components/play/input/useSettled";
import { useDesk } from "@/components/school/results/desk";
import { useAdjuster } from "@/components/school/results/marking/Adjusting";
import { Release } from "@/components/school/room/Release";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { countUnseen, nextWaiting } from "@/lib/school/results/desk/piles";
import type { Pile } from "@/lib/school/results/desk/piles";
import styles from "./PileEnd.module.css";
import { PileKey } from "./PileKey";
import { Surface } from "./Surface";
import type { DeskWork } from "./useMarking";
import { usePileName } from "./usePileName";

interface Props {
  desk: DeskWork;
  piles: Pile[];
  onClose: () => void;
}

/** Leads on to what still waits, and at the very end to handing a test back. */
export function PileEnd({ desk, piles, onClose }: Props): ReactElement {
  const t = useTranslations("marks.desk");
  const nameOf = usePileName();
  const { results, look } = useDesk();
  const { unsent } = useAdjuster();
  const isSeen = useSettled(desk.turn);
  const { pile } = desk;
  const next = nextWaiting(piles, pile);
  const unseen = piles.filter((one) => countUnseen(one) > 0);
  const onward = next ?? (pile.waiting > 0 ? pile : undefined);
  const offersRelease = !onward && results.activity.kind === "test" && !results.isReleased;
  const said = onward ? t("left", { count: pile.waiting }) : t("allMarked");
  return (
    <Surface label={said} keys={{ enter: onward && (() => isSeen && desk.open(onward)) }}>
      <PileKey pile={pile} />
      <div className={styles.end} data-settling={isSeen ? undefined : ""}>
        <Notice tone={pile.waiting > 0 ? "warn" : "good"}>{said}</Notice>
        {next && (
          <Button tone="primary" icon="forward" onClick={() => desk.open(next)}>
            {t("next", { name: nameOf(next) })}
          </Button>
        )}
        {pile.waiting > 0 && (
          <Button tone={next ? "plain" : "primary"} onClick={() => desk.open(pile)}>
            {t("toSkipped")}
          </Button>
        )}
        {!onward && unseen.length > 0 && (
          <p>{t("unseen", { count: unseen.reduce((sum, one) => sum + countUnseen(one), 0) })}</p>
        )}
        {!onward &&
          unseen.map((one) => (
            <Button key={one.key} onClick={() => desk.open(one, "marked")}>
              {t("toUnseen", { name: nameOf(one), count: countUnseen(one) })}
            </Button>
          ))}
        {/* Pupils must not be handed marks that the server has yet to hear of. */}
        {offersRelease && unsent === 0 && (
          <Release roomId={results.roomId} isReleased={false} tone="primary" onDone={look} />
        )}
        {!onward && results.isReleased && <p>{t("released")}</p>}
        {!onward && (
          <Button tone={offersRelease ? "plain" : "primary"} onClick={onClose}>
            {t("done")}
          </Button>
        )}
      </div>
    </Surface>
  );
}
