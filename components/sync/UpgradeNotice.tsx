"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useCarrying } from "./upgrade";
import styles from "./UpgradeNotice.module.css";

/** Passwords are never put in storage. */
function plainFields(): HTMLInputElement[] {
  return [...document.querySelectorAll("input")].filter(
    ({ name, type }) => name && type === "text",
  );
}

/** Says why the page has reloaded itself, and refills the fields that React holds no state for. */
export function UpgradeNotice({ text }: { text: string }): ReactElement | false {
  const [isShown, setShown] = useState(false);
  useCarrying(
    "fields",
    () =>
      plainFields()
        .filter(({ value, defaultValue }) => value !== defaultValue)
        .map(({ name, value }) => ({ name, value })),
    (typed) => {
      for (const { name, value } of typed) {
        const field = plainFields().find((one) => one.name === name);
        if (field) field.value = value;
        field?.closest("details")?.setAttribute("open", "");
      }
      setShown(true);
      addEventListener("click", () => setShown(false), { once: true });
    },
  );
  return (
    isShown && (
      <p role="alert" className={styles.notice}>
        {text}
      </p>
    )
  );
}
