import { useRef } from "react";
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import styles from "@/components/quiz/editing/Editing.module.css";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { carryOnIn, controlOf, formAround } from "@/components/quiz/editing/form-controls";
import { PartFields } from "@/components/quiz/editing/PartFields";
import { Button } from "@/components/ui/Button";
import { BLANK_PART } from "@/lib/authoring/editor/draft";
import type { DraftPart } from "@/lib/authoring/editor/draft";
import { cellName } from "@/lib/authoring/editor/fields";
import { LIMITS } from "@/lib/quiz/limits";
import type { Spot } from "@/lib/quiz/part";
import type { Picture } from "@/lib/quiz/picture";
import { freeSpot } from "@/lib/quiz/types/gaps/placing";
import { spotName, SpotPlacer } from "./SpotPlacer";

/** A picture to put numbers on, and an answer for each number. */
export function SpotsEditing(props: { form: EditingProps; picture: Picture }): ReactElement {
  const { form, picture } = props;
  const { draft, onChange } = form;
  const t = useTranslations("editor.spots");
  const element = useRef<HTMLDivElement>(null);
  const parts = draft.parts ?? [];
  const spots = parts.map(({ spot }) => spot);
  const next = spots.includes(undefined) ? spots.indexOf(undefined) : spots.length;
  const isFull = next >= LIMITS.parts;
  const focus = (name: string): void => carryOnIn(controlOf(formAround(element.current), name));
  const keep = (all: DraftPart[]): void => flushSync(() => onChange({ ...draft, parts: all }));
  const put = (row: number, spot: Spot | undefined): void =>
    keep(parts.toSpliced(row, 1, { ...(parts[row] ?? BLANK_PART), spot }));

  function placeByKey(row: number): void {
    put(row, freeSpot(spots));
    focus(spotName(row));
  }

  /** A number's answer is kept, in case it was only in the wrong place. */
  function takeOff(row: number): void {
    if (parts[row]?.answer.trim()) put(row, undefined);
    else keep(parts.toSpliced(row, 1));
    focus(cellName("parts", Math.max(0, Math.min(row, parts.length - 2))));
  }

  return (
    <>
      <div ref={element} className={styles.beside}>
        <SpotPlacer
          picture={picture}
          spots={spots}
          hint={isFull ? t("full", { limit: LIMITS.parts }) : t("hint", { number: next + 1 })}
          onPlace={(spot) => {
            if (isFull) return;
            put(next, spot);
            focus(cellName("parts", next));
          }}
          onMove={put}
          onPress={(row) => focus(cellName("parts", row))}
          onRemove={takeOff}
        />
      </div>
      <div className={styles.answers}>
        <PartFields
          form={form}
          kind="spots"
          onAdd={() => placeByKey(next)}
          tools={(part, row) =>
            !part.spot && (
              <Button
                tone="quiet"
                icon="pin"
                aria-label={t("place", { number: row + 1 })}
                onClick={() => placeByKey(row)}
              />
            )
          }
        />
      </div>
    </>
  );
}
