import type { ReactElement } from "react";

export function Rocket({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 60 110" aria-hidden="true">
      <path d="M19 76c-2 14 6 22 11 33 5-11 13-19 11-33z" fill="#ff8a3d" />
      <path d="M24 76c-1 9 3 14 6 20 3-6 7-11 6-20z" fill="#ffe27a" />
      <path d="M15 48C4 56 1 68 2 84l17-12zm30 0c11 8 14 20 13 36L41 72z" fill="#f2556b" />
      <path d="M30 1C11 16 8 46 17 78h26C52 46 49 16 30 1z" fill="#eef1ff" stroke="#39407d" />
      <path d="M30 1c-7 6-12 13-15 22h30C42 14 37 7 30 1z" fill="#f2556b" />
      <circle cx="30" cy="41" r="9" fill="#5fd4ff" stroke="#39407d" strokeWidth="3" />
      <path d="M16 72h28l-2 7H18z" fill="#39407d" />
    </svg>
  );
}

export function Planet({ className }: { className?: string }): ReactElement {
  return (
    <svg className={className} viewBox="0 0 100 70" aria-hidden="true">
      <g transform="rotate(-16 50 35)" fill="none" strokeWidth="5" strokeLinecap="round">
        <ellipse cx="50" cy="35" rx="46" ry="12" stroke="#d9a441" />
        <circle cx="50" cy="35" r="28" fill="#a583ff" />
        <path d="M33 22h20m-24 10h10m10 0h20" stroke="#c7b1ff" />
        <path d="M4 35a46 12 0 0 0 92 0" stroke="#ffd45e" />
      </g>
    </svg>
  );
}

export function Star(): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6L2.5 9.5l6.5-1z"
        fill="currentColor"
        stroke="currentColor"
        strokeWidth="2.5"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function Cake(): ReactElement {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <path d="M12 11v9m8-9v9m8-9v9" stroke="#5fd4ff" strokeWidth="3" />
      <path d="M12 4v3m8-3v3m8-3v3" stroke="#ffd45e" strokeWidth="4" strokeLinecap="round" />
      <rect x="4" y="19" width="32" height="18" rx="4" fill="#f2556b" />
      <path d="M4 25v-2q0-4 4-4h24q4 0 4 4v2q-4 6-8 0-4 6-8 0-4 6-8 0-4 6-8 0" fill="#fff" />
    </svg>
  );
}
