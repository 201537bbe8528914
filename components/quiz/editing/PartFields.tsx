import { useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { DraftPart } from "@/lib/authoring/editor/draft";
import type { ListName } from "@/lib/authoring/editor/fields";
import styles from "./Editing.module.css";
import type { EditingProps } from "./editing-props";
import { PartRow } from "./PartRow";
import { usePartRows } from "./usePartRows";

/** Each has its words in the catalogue, under `editor.lists`. */
type ListKind = "gaps" | "spots" | "points" | "right" | "wrong" | "order" | "pairs" | "spare";

interface Props {
  form: EditingProps;
  kind: ListKind;
  list?: ListName;
  /** Stands before each row, in place of its number. */
  sign?: ReactNode;
  /** More buttons for a row. */
  tools?: (part: DraftPart, row: number, move: (by: number) => void) => ReactNode;
  /** Replaces what the button under the list does. */
  onAdd?: () => void;
}

/** A list of answers with a field for each, which grows as it is typed or pasted into. */
export function PartFields({
  form,
  kind,
  list = "parts",
  sign,
  tools,
  onAdd,
}: Props): ReactElement {
  const t = useTranslations("editor");
  const element = useRef<HTMLFieldSetElement>(null);
  const parts = usePartRows(form, list, element);
  const { refused, limit } = parts;
  const error = refused ? t("parts.notPasted", { count: refused, limit }) : form.errorAt(list);
  return (
    <fieldset ref={element} className={styles.list}>
      <legend>{t(`lists.${kind}.title`)}</legend>
      {parts.rows.map((part, row) => (
        <PartRow
          key={row}
          form={form}
          list={list}
          parts={parts}
          part={part}
          row={row}
          label={t(`lists.${kind}.row`, { number: row + 1 })}
          sign={sign ?? row + 1}
          tools={tools?.(part, row, (by) => parts.move(row, by))}
        />
      ))}
      {error && (
        <p role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {parts.canGrow && (
        <div className={styles.end}>
          <Button tone="quiet" icon="plus" onClick={onAdd ?? parts.add}>
            {t(`lists.${kind}.add`)}
          </Button>
          {list === "parts" && (
            <span className={styles.aside}>
              {t(parts.hasPrompts ? "parts.pairsHint" : "parts.hint")}
            </span>
          )}
        </div>
      )}
    </fieldset>
  );
}
