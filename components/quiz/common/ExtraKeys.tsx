import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { usePreview } from "@/components/sync/usePreview";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { keepFocus } from "@/components/ui/keep-focus";
import type { Keypad } from "@/lib/quiz/keypad";
import styles from "./ExtraKeys.module.css";

/** A number, in standard form or with a unit, is not algebra and needs no reading back. */
const AMOUNT = /^[-\d.,]+($| \p{L}|e[-+]?\d| ?[x×*] ?10\^|[ck]m|m\/s|kg|m[lm]\b)/iu;
const ALGEBRA = /[\^√π/²³+*=<>≤≥(-]|sqrt|pi|[a-z]\d|\d[a-z]/i;

interface Props {
  keypad: Keypad;
  text: string;
  language: string;
  onKey: (key: string) => void;
  className?: string;
}

function ReadBack({ text, language }: Pick<Props, "text" | "language">): ReactElement {
  const t = useTranslations("common");
  const url = ALGEBRA.test(text) && !AMOUNT.test(text.trim()) ? "/api/algebra" : undefined;
  const { reply, isCurrent } = usePreview<{ tex?: string }>(url, { typed: text, language });
  return (
    <p className={classes(styles.readBack, !isCurrent && styles.outdated)}>
      {reply?.tex && (
        <>
          {t("readAs")} <Written text={`\\(${reply.tex}\\)`} />
        </>
      )}
    </p>
  );
}

/** Keys that a phone lacks, and for algebra, how the text in the field is read. */
export function ExtraKeys({ keypad, text, language, onKey, className }: Props): ReactElement {
  const t = useTranslations("common");
  return (
    <div className={classes(styles.extras, className)}>
      <div role="group" aria-label={t("moreKeys")} className={styles.keys}>
        {keypad.keys.map((key) => (
          <Button key={key} onMouseDown={keepFocus} onClick={() => onKey(key)}>
            {key}
          </Button>
        ))}
      </div>
      {keypad.readsAlgebra && <ReadBack text={text} language={language} />}
    </div>
  );
}

/** Puts a key's sign where the caret is, and returns the field's new text. */
export function typeInto(field: HTMLInputElement | HTMLTextAreaElement, key: string): string {
  field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.focus();
  return field.value;
}
