import { useRef, useState } from "react";
import type { ChangeEvent, KeyboardEvent, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { UNASSISTED } from "@/components/ui/Field";
import { isEnter } from "@/components/ui/keys";
import { countCharacters, cutTo, isLongerThan, tidyLine } from "@/lib/quiz/text";
import type { ControlProps } from "./control";
import { ExtraKeys, typeInto } from "./ExtraKeys";
import styles from "./Typing.module.css";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The count shows once this share of the limit is left. */
const NEAR_LIMIT = 0.1;

interface FieldProps {
  ref: (field: Field | null) => void;
  value: string;
  onChange: (event: ChangeEvent<Field>) => void;
  onFocus: () => void;
  onKeyDown: (event: KeyboardEvent<Field>) => void;
  [other: string]: unknown;
}

interface Typing {
  fieldProps: (at: number) => FieldProps;
  /** The field that last had the focus. */
  current: number;
  /** The count and the extra keys, which stand under the fields. */
  extras: ReactNode;
}

/**
 * Wires up a question's text fields. What goes past the limit stays in its field, with a warning,
 * and the rest is passed on, so that a long answer is never refused whole.
 */
export function useTyping(props: ControlProps, limit: number): Typing {
  const { question, given, onChange, onSubmit, autoFocus } = props;
  const { count } = question.blanks;
  const t = useTranslations("answering");
  const fields = useRef<(Field | null)[]>([]);
  const [typed, setTyped] = useState<string[]>([]);
  const [current, setCurrent] = useState(0);
  const texts = Array.from({ length: count }, (_, at) => {
    const [own = "", kept = ""] = [typed[at], given[at]];
    return tidyLine(cutTo(own, limit)) === tidyLine(kept) ? own : kept;
  });
  const [firstEmpty] = useState(Math.max(0, texts.indexOf("")));

  const setText = (at: number, text: string): void => {
    const changed = texts.map((old, place) => (place === at ? text : old));
    setTyped(changed);
    const most = props.keepsExcess ? Infinity : limit;
    onChange(changed.map((one) => (one.trim() === "" ? "" : cutTo(one, most))));
  };
  const onKeyDown = (event: KeyboardEvent<Field>, at: number): void => {
    const isNewLine =
      event.currentTarget.tagName === "TEXTAREA" && !event.ctrlKey && !event.metaKey;
    if (!isEnter(event) || isNewLine) return;
    event.preventDefault();
    if (event.repeat) return;
    if (at + 1 < count) fields.current[at + 1]?.focus();
    else onSubmit?.();
  };
  const onKey = (key: string): void => {
    const field = fields.current[current];
    if (field) setText(current, typeInto(field, key));
  };

  const left = limit - Math.max(0, ...texts.map(countCharacters));
  return {
    current,
    fieldProps: (at) => ({
      ...UNASSISTED,
      ref: (field) => void (fields.current[at] = field),
      value: texts[at] ?? "",
      dir: "auto",
      autoFocus: autoFocus && at === firstEmpty,
      "aria-invalid": isLongerThan(texts[at] ?? "", limit) || undefined,
      onChange: ({ target }) => setText(at, target.value),
      onFocus: () => setCurrent(at),
      onKeyDown: (event) => onKeyDown(event, at),
    }),
    extras: (
      <>
        {left < 0 && (
          <p role="alert" className={styles.tooLong}>
            {t("tooLong", { count: -left, limit })}
          </p>
        )}
        {left >= 0 && left <= limit * NEAR_LIMIT && (
          <p className={styles.left}>{t("left", { count: left })}</p>
        )}
        {question.keypad && (
          <ExtraKeys
            keypad={question.keypad}
            text={texts[current] ?? ""}
            language={question.language}
            onKey={onKey}
          />
        )}
      </>
    ),
  };
}
