import type { ReactElement } from "react";
import { Icon } from "@/components/ui/Icon";
import type { Colour } from "@/lib/simon/calls";
import styles from "./Pictures.module.css";

const SHAPES = {
  green: "M12 2.5 22.5 21h-21z",
  red: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  yellow: "m12 1.5 3.2 6.9 7.5.9-5.5 5.1 1.4 7.5-6.6-3.7-6.6 3.7 1.4-7.5L1.3 9.3l7.5-.9z",
  blue: "M3 3h18v18H3z",
  heart: "M12 21 3.7 12.5A5.2 5.2 0 0 1 12 6a5.2 5.2 0 0 1 8.3 6.5z",
  cup: "M7 3h10v2h4v3l-4 4-4 3v4h4v2H7v-2h4v-4l-4-3-4-4V5h4z",
  play: "M7 3v18l15-9z",
};

const DRAWINGS = {
  eye: "M2 12q10-13 20 0-10 13-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  finger:
    "M9 15V7a1.7 1.7 0 0 1 3.4 0v5l5 1q1.8.5 1.6 2.5L18 22h-8l-5-6q1.5-2.5 4-.5M5.5 7a5.2 5.2 0 0 1 10.4 0",
  again: "M20 13a8 8 0 1 1-3-7.2L20 8m0-5v5h-5",
  tortoise: "M3 16a7.5 9 0 0 1 15 0zm3 0v3m9-3v3m3-5q0-4 2.5-4t1.5 3l-4 3M8 8l2.5 4L13 8m-2.5 4v4",
  stopwatch: "M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zm0 0V3m-2.5 0h5M12 13.5l3-3",
  endless: "M12 12c-3-5-9.5-5-9.5 0S9 17 12 12s9.5-5 9.5 0-6.5 5-9.5 0z",
};

/** Solid. Each colour has a shape of its own, for those who cannot tell the colours apart. */
export function Shape({ name }: { name: keyof typeof SHAPES }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" className={styles.shape} aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}

export function Drawing({ name }: { name: keyof typeof DRAWINGS }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" className={styles.drawing} aria-hidden="true">
      <path d={DRAWINGS[name]} />
    </svg>
  );
}

/** A pad in small: its shape on its colour. */
function Swatch({ colour }: { colour: Colour }): ReactElement {
  return (
    <span className={styles.swatch} data-colour={colour}>
      <Shape name={colour} />
    </span>
  );
}

export function SimonFace(): ReactElement {
  return (
    <svg viewBox="0 0 48 48" className={styles.face} aria-hidden="true">
      <path
        d="M13 16 11 3l7.5 5L24 1l5.5 7L37 3l-2 13z"
        fill="#ffc400"
        stroke="#8a5a00"
        strokeLinejoin="round"
      />
      <rect x="2" y="24" width="44" height="11" rx="4" fill="#5d3fd3" />
      <rect x="6" y="13" width="36" height="33" rx="14" fill="#9d85ff" />
      <path d="M17 20a5 5 0 1 0 .1 0zm14 0a5 5 0 1 0 .1 0z" fill="#fff" />
      <path
        d="M17.5 23a2.5 2.5 0 1 0 .1 0zm13 0a2.5 2.5 0 1 0 .1 0zM16 33h16a8 9 0 0 1-16 0z"
        fill="#1a1038"
      />
      <path d="M19.5 40q4.5-4.5 9 0-4.5 3.5-9 0z" fill="#ff7d96" />
    </svg>
  );
}

/** Simon in the light when he says it, and a raised hand in the dark when he does not. */
export function CallPicture(props: { colour: Colour; simonSays: boolean }): ReactElement {
  return (
    <span className={props.simonSays ? styles.says : styles.trick}>
      {props.simonSays ? <SimonFace /> : <Icon name="hand" />}
      <Swatch colour={props.colour} />
    </span>
  );
}
