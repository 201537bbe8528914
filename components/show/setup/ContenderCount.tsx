"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SHOW } from "@/lib/show/setup/plan";
import styles from "./SetupForm.module.css";

const COUNTS = Array.from({ length: SHOW.mostContenders }, (_, index) => index + 1);

interface Props {
  count: number;
  onChange: (count: number) => void;
}

export function ContenderCount({ count, onChange }: Props): ReactElement {
  const t = useTranslations("setup");
  return (
    <div role="radiogroup" aria-labelledby="how-many" className={styles.counts}>
      <span id="how-many">{t("howMany")}</span>
      {COUNTS.map((number) => (
        <label key={number} data-chosen={number === count}>
          <input
            type="radio"
            name="count"
            checked={number === count}
            onChange={() => onChange(number)}
          />
          {number}
        </label>
      ))}
    </div>
  );
}
