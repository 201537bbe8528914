import { useId, useRef } from "react";
import type { KeyboardEvent, MouseEvent, PointerEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import type { Spot } from "@/lib/quiz/part";
import type { Picture } from "@/lib/quiz/picture";
import { percentagesOf, spotAt } from "@/lib/quiz/types/gaps/placing";
import styles from "./SpotPlacer.module.css";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const [STEP, STRIDE] = [0.01, 0.1];
/** A finger or a hand that moves fewer pixels than this meant to press. */
const SLIP = 4;

export const spotName = (row: number): string => `spot-${row}`;

interface Props {
  picture: Picture;
  spots: (Spot | undefined)[];
  hint: string;
  onPlace: (spot: Spot) => void;
  onMove: (row: number, spot: Spot) => void;
  onPress: (row: number) => void;
  onRemove: (row: number) => void;
}

export function SpotPlacer(props: Props): ReactElement {
  const { picture, spots, hint, onPlace, onMove, onPress, onRemove } = props;
  const t = useTranslations("editor.spots");
  const hintId = useId();
  const board = useRef<HTMLDivElement>(null);
  const grip = useRef<{ x: number; y: number; hasMoved: boolean }>(undefined);

  function spotUnder({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width, height } = board.current?.getBoundingClientRect() ?? new DOMRect();
    return spotAt((clientX - left) / width, (clientY - top) / height);
  }

  function onPointerDown(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, hasMoved: false };
  }

  function onPointerMove(event: PointerEvent, row: number): void {
    const held = grip.current;
    if (!held || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    held.hasMoved ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP;
    if (held.hasMoved) onMove(row, spotUnder(event));
  }

  function onKeyDown(event: KeyboardEvent, row: number, { x, y }: Spot): void {
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? STRIDE : STEP];
    if (!arrow && event.key !== "Delete" && event.key !== "Backspace") return;
    event.preventDefault();
    if (arrow) onMove(row, spotAt(x + arrow.x * step, y + arrow.y * step));
    else onRemove(row);
  }

  return (
    <div className={styles.placer}>
      <div
        ref={board}
        className={styles.board}
        style={{ maxWidth: `min(100%, 20rem * ${picture.width / picture.height})` }}
        onClick={(event) => event.target === event.currentTarget && onPlace(spotUnder(event))}
      >
        <QuestionPicture picture={picture} className={styles.picture} />
        {spots.map(
          (spot, row) =>
            spot && (
              <button
                key={row}
                type="button"
                name={spotName(row)}
                className={styles.spot}
                style={{ left: `${spot.x * 100}%`, top: `${spot.y * 100}%` }}
                aria-label={t("spot", {
                  number: row + 1,
                  ...percentagesOf(spot),
                })}
                aria-describedby={hintId}
                onPointerDown={onPointerDown}
                onPointerMove={(event) => onPointerMove(event, row)}
                onKeyDown={(event) => onKeyDown(event, row, spot)}
                onClick={(event) => (event.detail === 0 || !grip.current?.hasMoved) && onPress(row)}
              >
                {row + 1}
              </button>
            ),
        )}
      </div>
      <p id={hintId} className={styles.hint}>
        {hint} {spots.some(Boolean) && t("moving")}
      </p>
    </div>
  );
}
