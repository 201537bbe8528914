import { useId } from "react";
import type { ReactElement } from "react";
import styles from "./RoomForm.module.css";

interface Props<Value> {
  legend: string;
  values: readonly Value[];
  /** An array makes them checkboxes, of which any number may be chosen. */
  chosen: Value | Value[];
  nameOf: (value: Value) => string;
  onPress: (value: Value) => void;
  hint?: string;
  error?: string;
}

/** A few choices, all in sight. */
export function Pills<Value extends string | number>(props: Props<Value>): ReactElement {
  const { legend, values, chosen, nameOf, onPress, hint, error } = props;
  const id = useId();
  const isMany = Array.isArray(chosen);
  return (
    <fieldset className={styles.pills} aria-describedby={error || hint ? id : undefined}>
      <legend>{legend}</legend>
      <div>
        {values.map((value) => (
          <label key={value}>
            <input
              type={isMany ? "checkbox" : "radio"}
              name={id}
              checked={isMany ? chosen.includes(value) : chosen === value}
              aria-invalid={error ? true : undefined}
              onChange={() => onPress(value)}
            />
            {nameOf(value)}
          </label>
        ))}
      </div>
      {(error || hint) && (
        <p key={error} id={id} role={error ? "alert" : undefined}>
          {error ?? hint}
        </p>
      )}
    </fieldset>
  );
}
