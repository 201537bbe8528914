import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextField, UNASSISTED } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { isBlankPart } from "@/lib/authoring/editor/draft";
import type { DraftPart } from "@/lib/authoring/editor/draft";
import { cellName } from "@/lib/authoring/editor/fields";
import type { ListName } from "@/lib/authoring/editor/fields";
import { rulesOf } from "@/lib/quiz/types/types";
import styles from "./Editing.module.css";
import type { EditingProps } from "./editing-props";
import { PartScheme, SchemeInUse } from "./PartScheme";
import type { Column, PartRows } from "./usePartRows";

interface Props {
  form: EditingProps;
  list: ListName;
  parts: PartRows;
  part: DraftPart;
  row: number;
  label: string;
  sign: ReactNode;
  tools: ReactNode;
}

export function PartRow({ form, list, parts, part, row, label, sign, tools }: Props): ReactElement {
  const t = useTranslations("editor.parts");
  const { rows, fixed, hasPrompts } = parts;
  const hasScheme = list === "parts" && rulesOf(form.draft).drafting.holds.includes("partSchemes");
  // A single gap is written just as a typed question is.
  const isAlone = fixed === 1 && row === 0;
  const isFaulty = (["keywords", "wrong"] as const).some((cell) =>
    form.errorAt(cellName(list, row, cell)),
  );
  const isOpen = hasScheme && (isAlone || isFaulty || parts.opened === row);
  const isSpare = row === rows.length - 1 && isBlankPart(part);

  const field = (column: Column, name: string): ReactElement => (
    <TextField
      {...UNASSISTED}
      hideLabel
      label={name}
      name={cellName(list, row, column)}
      error={form.errorAt(cellName(list, row, column))}
      enterKeyHint="next"
      data-step={!(hasPrompts && isSpare && column === "answer")}
      value={part[column] ?? ""}
      onChange={(event) => parts.put(row, { ...part, [column]: event.target.value })}
      onKeyDown={(event) => parts.onKeyDown(event, row, column)}
      onPaste={(event) => parts.onPaste(event, row, column)}
    />
  );

  return (
    <div className={styles.row}>
      <span aria-hidden className={styles.sign}>
        {sign}
      </span>
      {hasPrompts ? (
        <div className={styles.pair}>
          {field("prompt", label)}
          <span className={styles.sign}>
            <Icon name="forward" />
          </span>
          {field("answer", t("partner", { label }))}
        </div>
      ) : (
        field("answer", label)
      )}
      <div className={styles.tools}>
        {tools}
        {hasScheme && !isAlone && (
          <Button
            tone="quiet"
            icon="sliders"
            aria-label={t("scheme", { label })}
            aria-expanded={isOpen}
            onClick={() => parts.open(isOpen ? undefined : row)}
          />
        )}
        {row >= fixed && (
          <Button
            tone="quiet"
            icon="bin"
            aria-label={t("remove", { label })}
            disabled={rows.length === 1 && isSpare && !part.spot}
            // Ignores a double click's second click, which would remove the next row.
            onClick={(event) => event.detail < 2 && parts.remove(row)}
          />
        )}
      </div>
      {isOpen ? (
        <PartScheme
          form={form}
          part={part}
          row={row}
          isStep={isAlone}
          onKeyDown={(event) => event.key === "Enter" && parts.onKeyDown(event, row, "answer")}
          onChange={(next) => {
            parts.open(row);
            parts.put(row, next);
          }}
        />
      ) : (
        hasScheme && <SchemeInUse part={part} />
      )}
    </div>
  );
}
