"use client";

import { useId } from "react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "./classes";
import styles from "./Field.module.css";

interface Framing {
  label: ReactNode;
  hint?: ReactNode;
  /** Stands beside the field, which keeps what was typed. */
  error?: ReactNode;
  /** Stands opposite the label: a counter, say. */
  aside?: ReactNode;
  hideLabel?: boolean;
  className?: string;
}

type Wiring = Pick<
  ComponentProps<"input">,
  "id" | "className" | "aria-describedby" | "aria-invalid"
>;

/** Spread on a field for answers, which the browser must neither mend nor suggest. */
export const UNASSISTED = {
  autoComplete: "off",
  autoCorrect: "off",
  autoCapitalize: "off",
  spellCheck: false,
} as const;

function Frame(props: Framing & { control: (wiring: Wiring) => ReactNode }): ReactElement {
  const { label, hint, error, aside, hideLabel, className, control } = props;
  const id = useId();
  return (
    <div className={classes(styles.field, className)}>
      <div className={hideLabel ? "spoken" : styles.top}>
        <label htmlFor={id}>{label}</label>
        {aside}
      </div>
      {control({
        id,
        className: styles.control,
        "aria-describedby": error || hint ? `${id}-about` : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {error ? (
        <div key="error" id={`${id}-about`} className={styles.error} role="alert">
          {error}
        </div>
      ) : (
        hint && (
          <div id={`${id}-about`} className={styles.hint}>
            {hint}
          </div>
        )
      )}
    </div>
  );
}

function split<Rest>(props: Framing & Rest): [Framing, Omit<Framing & Rest, keyof Framing>] {
  const { label, hint, error, aside, hideLabel, className, ...rest } = props;
  return [{ label, hint, error, aside, hideLabel, className }, rest];
}

export function TextField(props: Framing & ComponentProps<"input">): ReactElement {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(wiring) => <input {...rest} {...wiring} />} />;
}

export function TextArea(props: Framing & ComponentProps<"textarea">): ReactElement {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(wiring) => <textarea {...rest} {...wiring} />} />;
}

export function SelectField(props: Framing & ComponentProps<"select">): ReactElement {
  const [framing, rest] = split(props);
  return <Frame {...framing} control={(wiring) => <select {...rest} {...wiring} />} />;
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Tick(props: { label: ReactNode } & ComponentProps<"input">): ReactElement {
  const { label, className, ...rest } = props;
  return (
    <label className={classes(styles.tick, className)}>
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
