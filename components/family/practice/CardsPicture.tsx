import type { ReactElement } from "react";

/** A small stack of index cards, the top one ticked. */
export function CardsPicture({ className }: { className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 120 96" className={className} aria-hidden="true">
      <g stroke="#251e14" strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round">
        <rect
          x="14"
          y="18"
          width="86"
          height="60"
          rx="6"
          fill="#92dadd"
          transform="rotate(-11 57 48)"
        />
        <rect
          x="17"
          y="18"
          width="86"
          height="60"
          rx="6"
          fill="#ffd166"
          transform="rotate(8 60 48)"
        />
        <rect x="16" y="19" width="86" height="60" rx="6" fill="#fffcf4" />
        <path d="M26 34h66" stroke="#a2331b" />
        <path d="M26 47h48M26 57h38M26 67h28" stroke="#8d7d62" />
        <circle cx="94" cy="72" r="17" fill="#1d6635" />
        <path d="m86 72 6 6 10-12" fill="none" stroke="#fffcf4" strokeWidth="4" />
      </g>
    </svg>
  );
}
