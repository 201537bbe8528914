import type { ReactElement } from "react";

const RIBS = [338, 364, 390, 416];

/** The black chair under its spotlight. The beam runs off the top of the picture. */
export function Chair({ className }: { className?: string }): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 400 640"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <defs>
        <linearGradient id="chair-beam" x1="0" y1="0" x2="0" y2="1">
          <stop offset="0" stopColor="#fff6dc" stopOpacity=".6" />
          <stop offset=".6" stopColor="#e9e4d6" stopOpacity=".3" />
          <stop offset="1" stopColor="#cfd3e0" stopOpacity=".16" />
        </linearGradient>
        <radialGradient id="chair-pool">
          <stop offset="0" stopColor="#fff3d0" stopOpacity=".95" />
          <stop offset=".7" stopColor="#e6d7b0" stopOpacity=".6" />
          <stop offset="1" stopColor="#c9bd9c" stopOpacity="0" />
        </radialGradient>
        <linearGradient id="chair-leather" x1="0" y1="0" x2="0" y2="1">
          <stop offset="0" stopColor="#33363f" />
          <stop offset=".18" stopColor="#14151b" />
          <stop offset="1" stopColor="#050507" />
        </linearGradient>
        <linearGradient id="chair-seat" x1="0" y1="0" x2="0" y2="1">
          <stop offset="0" stopColor="#16171d" />
          <stop offset="1" stopColor="#484c58" />
        </linearGradient>
        <linearGradient
          id="chair-steel"
          gradientUnits="userSpaceOnUse"
          x1="100"
          y1="400"
          x2="300"
          y2="600"
        >
          <stop offset="0" stopColor="#f4f6fb" />
          <stop offset=".35" stopColor="#8b92a3" />
          <stop offset=".55" stopColor="#e3e7f0" />
          <stop offset="1" stopColor="#555b6b" />
        </linearGradient>
        <filter id="chair-haze" x="-20%" y="-20%" width="140%" height="140%">
          <feGaussianBlur stdDeviation="6" />
        </filter>
      </defs>
      <path
        d="M192-400h16l172 980a180 30 0 0 1-360 0z"
        fill="url(#chair-beam)"
        filter="url(#chair-haze)"
      />
      <ellipse cx="200" cy="584" rx="198" ry="46" fill="url(#chair-pool)" />
      <ellipse
        cx="200"
        cy="586"
        rx="100"
        ry="19"
        fill="#06070b"
        opacity=".62"
        filter="url(#chair-haze)"
      />

      <g fill="none" stroke="url(#chair-steel)" strokeLinecap="round" strokeLinejoin="round">
        <path d="M200 558l-52 10m52-10 52 10" strokeWidth="7" stroke="#3b3f4b" />
        <path d="M200 558l-78 32m78-32 78 32" strokeWidth="9" />
        <path d="M200 495v64" strokeWidth="13" />
      </g>
      <path d="M172 490h56l-10 20h-36z" fill="#0a0a0e" />
      <g fill="#0a0a0e">
        <ellipse cx="121" cy="596" rx="9" ry="4" />
        <ellipse cx="279" cy="596" rx="9" ry="4" />
      </g>

      <path d="M150 292h100q17 0 18 17l-5 139H137l-5-139q1-17 18-17z" fill="url(#chair-leather)" />
      <path
        d="M134 304q3-11 16-11h100q13 0 16 11"
        fill="none"
        stroke="#fff3d0"
        strokeOpacity=".7"
        strokeWidth="2"
      />
      {RIBS.map((y) => (
        <g key={y} fill="none" strokeLinecap="round">
          <path d={`M141 ${y - 14}q59 7 118 0`} stroke="#000" strokeWidth="2.5" />
          <path
            d={`M143 ${y - 11}q57 7 114 0`}
            stroke="#9aa1b5"
            strokeOpacity=".3"
            strokeWidth="1.5"
          />
        </g>
      ))}
      <path d="M138 440h124l22 32H116z" fill="url(#chair-seat)" />
      <rect x="113" y="466" width="174" height="28" rx="13" fill="url(#chair-leather)" />
      <path
        d="M124 467h152"
        stroke="#fff3d0"
        strokeOpacity=".5"
        strokeWidth="1.5"
        strokeLinecap="round"
      />

      <g fill="none" strokeLinecap="round" strokeLinejoin="round">
        <path
          d="M133 398l-27 18q-6 4-5 12l7 46q1 8 8 8M267 398l27 18q6 4 5 12l-7 46q-1 8-8 8"
          stroke="url(#chair-steel)"
          strokeWidth="6"
        />
        <path d="M130 396l-24 17M270 396l24 17" stroke="#101116" strokeWidth="13" />
        <path
          d="M127 392l-24 17M273 392l24 17"
          stroke="#fff3d0"
          strokeOpacity=".45"
          strokeWidth="1.5"
        />
      </g>
    </svg>
  );
}
