import type { ReactElement, ReactNode } from "react";
import styles from "./LaunchPad.module.css";

interface Props<Value> {
  legend: ReactNode;
  values: readonly Value[];
  chosen: readonly (Value | undefined)[];
  onPress: (value: Value) => void;
  write?: (value: Value) => string;
  name?: (value: Value) => string;
}

/** A row of big round buttons. */
export function Choices<Value extends string | number>(props: Props<Value>): ReactElement {
  const { legend, values, chosen, onPress, write = String, name } = props;
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      <div>
        {values.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={name?.(value)}
            aria-pressed={chosen.includes(value)}
            onClick={() => onPress(value)}
          >
            {write(value)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
