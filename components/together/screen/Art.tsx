import type { CSSProperties, ReactElement } from "react";
import styles from "./Art.module.css";
import { colourAt } from "./colours";

const FLAGS = 28;
const CONFETTI = 70;

/** Two searchlights behind the stage. They cross on its middle while the room holds its breath. */
export function Lights({ areCrossed }: { areCrossed: boolean }): ReactElement {
  return (
    <div className={styles.lights} data-crossed={areCrossed} aria-hidden="true">
      <i />
      <i />
    </div>
  );
}

/** Two swags of flags, across the width of whatever holds them. */
export function Bunting(): ReactElement {
  const perSwag = FLAGS / 2;
  return (
    <svg className={styles.bunting} viewBox="0 0 1120 76" aria-hidden="true">
      <path d="M0 2Q280 74 560 2Q840 74 1120 2" fill="none" stroke="#8378b5" strokeWidth="1.5" />
      {Array.from({ length: FLAGS }, (_, flag) => {
        const along = ((flag % perSwag) + 0.5) / perSwag;
        const [drop, tilt] = [2 + 144 * along * (1 - along), 14 * (1 - 2 * along)];
        return (
          <path
            key={flag}
            d="M-15 0h30L0 34z"
            fill="var(--colour)"
            style={colourAt(flag)}
            transform={`translate(${flag * 40 + 20} ${drop.toFixed(1)}) rotate(${tilt.toFixed(1)})`}
          />
        );
      })}
    </svg>
  );
}

export function JokerCard(): ReactElement {
  return (
    <svg className={styles.joker} viewBox="0 0 60 80" aria-hidden="true">
      <rect width="60" height="80" rx="7" fill="#fffaf0" />
      <path d="M18 42C17 32 14 27 8 27c7-8 17-4 22 15z" fill="#e0446a" />
      <path d="M42 42c1-10 4-15 10-15-7-8-17-4-22 15z" fill="#3f90da" />
      <path d="M22 42c0-14 3-22 8-29 5 7 8 15 8 29z" fill="#832db6" />
      <g fill="#ffa90e">
        <rect x="16" y="40" width="28" height="6" rx="3" />
        <circle cx="8" cy="29" r="3.5" />
        <circle cx="52" cy="29" r="3.5" />
        <circle cx="30" cy="11" r="3.5" />
      </g>
      <path
        d="m16 59 9 10m0-10-9 10m16-10c1-7 12-7 11 0-1 4-7 7-11 12h12"
        fill="none"
        stroke="#251c4a"
        strokeWidth="3.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function Cup(): ReactElement {
  return (
    <svg className={styles.cup} viewBox="0 0 100 100" aria-hidden="true">
      <path
        d="M26 16H9c0 20 8 29 23 32M74 16h17c0 20-8 29-23 32"
        fill="none"
        stroke="#e0a526"
        strokeWidth="6"
        strokeLinejoin="round"
      />
      <path d="M44 60h12c0 12 3 17 11 22H33c8-5 11-10 11-22z" fill="#e0a526" />
      <path d="M23 5h54v22c0 23-12 38-27 38S23 50 23 27z" fill="#ffd45e" />
      <path d="M66 5h11v22c0 23-12 38-27 38 11-7 16-21 16-38z" fill="#f2bb3c" />
      <path d="m50 17 4 9 10 1-7.5 7 2 10-8.5-5-8.5 5 2-10-7.5-7 10-1z" fill="#fffaf0" />
      <rect x="26" y="82" width="48" height="13" rx="3" fill="#ffd45e" />
    </svg>
  );
}

/** It is scattered by arithmetic rather than chance, so that the server draws the same. */
export function Confetti(): ReactElement {
  return (
    <div className={styles.confetti} aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => {
        const scatter = {
          left: `${(piece * 37) % 100}%`,
          animationDelay: `${(piece * 730) % 3100}ms`,
          animationDuration: `${3000 + ((piece * 410) % 1900)}ms`,
          "--drift": `${((piece * 7) % 13) - 6}em`,
        } as CSSProperties;
        return <i key={piece} style={{ ...colourAt(piece), ...scatter }} />;
      })}
    </div>
  );
}
