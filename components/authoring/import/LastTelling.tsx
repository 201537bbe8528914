import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import type { Preview } from "@/lib/formats/preview";
import type { Telling } from "@/lib/formats/reading";
import styles from "./LastTelling.module.css";

interface Props {
  tellings: Telling[];
  /** Undefined if the file cannot be read as it was told. */
  reach: Preview["reach"] | undefined;
  isBusy: boolean;
  onChange(tellings: Telling[]): void;
}

/** Says how far the author's latest word on a line reached, and offers to take it back. */
export function LastTelling({ tellings, reach, isBusy, onChange }: Props): ReactElement {
  const t = useTranslations("importing");
  const [dismissed, dismiss] = useState<Telling>();
  const last = tellings.at(-1);
  const count = (last && reach?.[last.key]) ?? 0;
  // The line may have been edited away since.
  const isShown = last && last !== dismissed && (count > 0 || !reach);
  const earlier = tellings.slice(0, -1);
  return (
    <div role="status" className={styles.holder}>
      {isShown && (
        <div className={styles.bar}>
          <p>
            {isBusy
              ? t("steps.reading")
              : t(`lines.told.${last.role}`, { count: Math.max(1, count) })}
          </p>
          {/* A double tap must not take back the telling before as well. */}
          <Button
            icon="undo"
            aria-disabled={isBusy}
            onClick={({ detail }) => !isBusy && detail < 2 && onChange(earlier)}
          >
            {t("lines.undo")}
          </Button>
          {count > 1 && (
            <Button onClick={() => onChange([...earlier, { ...last, isAlone: true }])}>
              {t("lines.alone")}
            </Button>
          )}
          <Button
            tone="quiet"
            icon="cross"
            aria-label={t("undo.dismiss")}
            onClick={() => dismiss(last)}
          />
        </div>
      )}
    </div>
  );
}
