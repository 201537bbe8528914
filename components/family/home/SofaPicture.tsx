import type { ReactElement } from "react";

/** Three on a sofa, seen from behind, with a question on the television and a phone held high. */
export function SofaPicture({ className }: { className?: string }): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 320 240"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="320" height="240" fill="#17405c" />
      <circle cx="160" cy="100" r="124" fill="#1f5675" />
      <rect x="84" y="30" width="152" height="96" rx="9" fill="#0b1a28" />
      <rect x="90" y="36" width="140" height="84" rx="4" fill="#f4c453" />
      <g fill="none" stroke="#251e14" strokeLinecap="round">
        <path d="M107 62c0-19 29-19 29 0 0 10-14 10-14 21m0 14v.2" strokeWidth="8" />
        <path d="M154 56h58" stroke="#a2331b" strokeWidth="9" />
        <path d="M154 73h42" stroke="#1d6635" strokeWidth="9" />
        <path d="M154 90h26" stroke="#17405c" strokeWidth="9" />
      </g>
      <path d="M68 190c0-42 62-42 62 0z" fill="#92dadd" />
      <circle cx="99" cy="119" r="8" fill="#2b1a14" />
      <circle cx="99" cy="142" r="19" fill="#2b1a14" />
      <path d="M136 190c0-30 46-30 46 0z" fill="#ffa90e" />
      <circle cx="143" cy="152" r="6" fill="#c8692c" />
      <circle cx="175" cy="152" r="6" fill="#c8692c" />
      <circle cx="159" cy="156" r="15" fill="#e0833c" />
      <path
        d="m238 174 16-22-2-24"
        fill="none"
        stroke="#b9a5e8"
        strokeWidth="13"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path d="M188 190c0-42 62-42 62 0z" fill="#b9a5e8" />
      <circle cx="217" cy="142" r="19" fill="#e9e2d2" />
      <g transform="rotate(10 254 108)">
        <rect x="242" y="86" width="24" height="38" rx="5" fill="#0b1a28" />
        <rect x="245" y="89" width="18" height="32" rx="2.5" fill="#fffcf4" />
        <path
          d="m249 105 4 5 7-10"
          fill="none"
          stroke="#1d6635"
          strokeWidth="3"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </g>
      <circle cx="251" cy="126" r="7" fill="#f0c39c" />
      <rect x="36" y="196" width="248" height="60" rx="16" fill="#8c2c17" />
      <rect x="54" y="180" width="212" height="76" rx="18" fill="#c2492b" />
      <path d="M125 190v50m70-50v50" stroke="#a2331b" strokeWidth="3" strokeLinecap="round" />
    </svg>
  );
}
