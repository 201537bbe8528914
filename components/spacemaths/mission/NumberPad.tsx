import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGamepad } from "@/components/play/input/useGamepad";
import { Icon } from "@/components/ui/Icon";
import { keepFocus } from "@/components/ui/keep-focus";
import type { Try } from "@/lib/spacemaths/state";
import styles from "./NumberPad.module.css";

type Key = number | "erase" | "check";

const DIGITS = { columns: 3, keys: [1, 2, 3, 4, 5, 6, 7, 8, 9, "erase", 0, "check"] as Key[] };
/** Every answer that level 1 can have, so that one tap is a whole answer. */
const ANSWERS = { columns: 5, keys: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as Key[] };

interface Props {
  counting: boolean;
  open: boolean;
  isSettled: boolean;
  tried: Try[];
  digits: string;
  onWrite: (digits: string) => void;
  onSubmit: (digits: string) => void;
}

export function NumberPad({
  counting,
  open,
  isSettled,
  tried,
  digits,
  onWrite,
  onSubmit,
}: Props): ReactElement {
  const t = useTranslations("spacemaths.play");
  const { columns, keys } = counting ? ANSWERS : DIGITS;
  const [cursor, setCursor] = useState<number>();
  const isSpent = (key: Key): boolean => counting && tried.some((one) => one === key);

  const press = (key: Key | undefined): void => {
    if (!isSettled || key === undefined || isSpent(key)) return;
    if (key === "erase") onWrite(digits.slice(0, -1));
    else if (key === "check") onSubmit(digits);
    else if (counting) onSubmit(String(key));
    else onWrite(digits + key);
  };

  useGamepad((button) => {
    const at = cursor ?? 0;
    const rowStart = at - (at % columns);
    const moves: Partial<Record<typeof button, number>> = {
      left: rowStart + ((at + columns - 1) % columns),
      right: rowStart + ((at + 1) % columns),
      up: (at + keys.length - columns) % keys.length,
      down: (at + columns) % keys.length,
    };
    setCursor(moves[button] ?? at);
    // The first press only shows the cursor.
    if (button === "a" && cursor !== undefined) press(keys[at]);
    if (button === "b") press("erase");
    if (button === "x" || button === "start") press("check");
  }, open);

  return (
    <div
      role="group"
      aria-label={t("pad")}
      aria-disabled={!isSettled}
      className={counting ? styles.answers : styles.digits}
    >
      {keys.map((key, at) => (
        <button
          key={key}
          type="button"
          className={key === "check" ? styles.check : undefined}
          aria-label={typeof key === "string" ? t(key) : undefined}
          aria-current={at === cursor || undefined}
          aria-disabled={isSpent(key) || undefined}
          onMouseDown={keepFocus}
          onClick={() => press(key)}
        >
          {typeof key === "number" ? key : <Icon name={key === "check" ? "check" : "back"} />}
          {counting && (
            <span>
              {Array.from({ length: at + 1 }, (_, dot) => (
                <i key={dot} />
              ))}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
