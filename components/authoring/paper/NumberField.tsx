"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextField } from "@/components/ui/Field";

interface Props {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

/** Passes on only what is in range, and keeps the rest in the field with the reason. */
export function NumberField({ label, value, least = 1, most, onChange }: Props): ReactElement {
  const t = useTranslations("paper");
  const [typed, setTyped] = useState<string>();
  const isInRange = (text: string): boolean =>
    /^\d+$/.test(text) && +text >= least && +text <= most;
  const isRefused = Boolean(typed && !isInRange(typed));
  return (
    <TextField
      label={label}
      type="number"
      min={least}
      max={most}
      value={typed ?? value}
      error={isRefused && t("numberRange", { least, most })}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isInRange(target.value)) onChange(Number(target.value));
      }}
      onBlur={() => isRefused || setTyped(undefined)}
    />
  );
}
