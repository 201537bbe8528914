import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { TextArea } from "@/components/ui/Field";
import { Notice } from "@/components/ui/Notice";
import type { Part } from "@/lib/quiz/part";
import styles from "./MendDialog.module.css";

interface Props {
  parts: Part[];
  hasPrompts: boolean;
  error: string | undefined;
  onChange(parts: Part[]): void;
}

/** Each part's answer. Its keywords, reading and spot stay with it, for the editor to show. */
export function MendParts({ parts, hasPrompts, error, onChange }: Props): ReactElement {
  const t = useTranslations("importing.mend");
  const field = (part: Part, at: number, name: "prompt" | "answer"): ReactElement => (
    <TextArea
      label={t(name === "prompt" ? "prompt" : "part", { number: at + 1 })}
      rows={1}
      dir="auto"
      value={part[name] ?? ""}
      onChange={({ target }) => onChange(parts.with(at, { ...part, [name]: target.value }))}
    />
  );
  return (
    <div className={styles.parts}>
      {parts.map((part, at) => (
        <div key={at} className={styles.part}>
          {hasPrompts && field(part, at, "prompt")}
          {field(part, at, "answer")}
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("removePart", { number: at + 1 })}
            onClick={() => onChange(parts.toSpliced(at, 1))}
          />
        </div>
      ))}
      {error && <Notice tone="bad">{error}</Notice>}
      <Button icon="plus" onClick={() => onChange([...parts, { answer: "" }])}>
        {t("addPart")}
      </Button>
    </div>
  );
}
