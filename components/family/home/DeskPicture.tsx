import type { ReactElement } from "react";

/** A pile of question cards, the top one marked, and the pencil that did it. */
export function DeskPicture(): ReactElement {
  return (
    <svg viewBox="0 0 320 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="240" fill="#a2331b" />
      <circle cx="160" cy="125" r="112" fill="#b8472a" />
      <rect
        x="72"
        y="60"
        width="176"
        height="126"
        rx="8"
        fill="#e6d3a8"
        transform="rotate(8 160 124)"
      />
      <g transform="rotate(-5 160 124)">
        <rect x="70" y="62" width="180" height="128" rx="8" fill="#5c1a0b" opacity=".3" />
        <rect x="68" y="56" width="180" height="128" rx="8" fill="#fffcf4" />
        <path d="M68 90h180" stroke="#e2a491" strokeWidth="1.5" />
        <g fill="none" strokeLinecap="round" strokeLinejoin="round">
          <path d="M84 74h70m10 0h26" stroke="#251e14" strokeWidth="7" />
          <path d="M110 110h98m-98 26h72m-72 26h46" stroke="#b9a988" strokeWidth="6" />
          <path d="m83 110 5 6 10-13m-15 33 5 6 10-13" stroke="#1d6635" strokeWidth="4" />
          <path d="M85 158c0-8 12-8 12 0 0 4-6 4-6 8m0 6v.2" stroke="#a2331b" strokeWidth="3.5" />
        </g>
      </g>
      <g transform="translate(170 163) rotate(-38)">
        <path d="M0 0l22-9v18z" fill="#f0d9b0" />
        <path d="M0 0l8-3.3v6.6z" fill="#251e14" />
        <path d="M22-9h92V9H22z" fill="#f4c453" />
        <path d="M22 3h92v6H22z" fill="#dba52c" />
        <path d="M114-9h9V9h-9z" fill="#c9cdd6" />
        <path d="M123-9h8a6 6 0 0 1 6 6v6a6 6 0 0 1-6 6h-8z" fill="#f0a394" />
      </g>
    </svg>
  );
}
