import type { ReactElement } from "react";

// Line work with one light tint, so that it prints as well in black and white.
const GOLD = "#f4d27a";
const STAR = "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z";
const LEAF = "M0 0C-5-5-4-13 0-18 4-13 5-5 0 0zv-11";

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Two waves that cross, along the x axis. */
function braid(links: number, height: number): string {
  const wave = (rise: number): string => `M0 0q2.5 ${rise} 5 0${"t5 0".repeat(links - 1)}`;
  return wave(height) + wave(-height);
}

/** The millimetres of the sheet are its units. */
export function Border(): ReactElement {
  const sides = [
    { links: 30, transform: "translate(15 8)" },
    { links: 30, transform: "translate(15 242)" },
    { links: 44, transform: "translate(8 15) rotate(90)" },
    { links: 44, transform: "translate(172 15) rotate(90)" },
  ];
  return (
    <svg viewBox="0 0 180 250" fill="none" stroke="currentColor" aria-hidden="true">
      <path d="M3 3h174v244H3z" strokeWidth="1" />
      <path d="M13 13h154v224H13z" strokeWidth=".5" />
      <path
        d="M23 15h134a8 8 0 0 0 8 8v204a8 8 0 0 0-8 8H23a8 8 0 0 0-8-8V23a8 8 0 0 0 8-8z"
        strokeWidth=".2"
      />
      {sides.map(({ links, transform }) => (
        <g key={transform} transform={transform} strokeWidth=".25">
          <path d={braid(links, 7)} />
          <path d={braid(links, 3.6)} fill={GOLD} />
        </g>
      ))}
      {["9 9", "171 9", "9 241", "171 241"].map((corner) => (
        <g key={corner} transform={`translate(${corner})`} strokeWidth=".25">
          <circle r="8.4" fill="#fff" strokeWidth=".8" />
          {upTo(6).map((petal) => (
            <ellipse key={petal} rx="7.2" ry="2.4" transform={`rotate(${petal * 30})`} />
          ))}
          <circle r="2.4" fill={GOLD} />
        </g>
      ))}
    </svg>
  );
}

/** Laurels round a portrait, which is 64 across. Without one, a star takes its place. */
export function Wreath({ portrait }: { portrait: ReactElement | undefined }): ReactElement {
  return (
    <svg viewBox="-72 -68 144 134" stroke="currentColor" strokeLinejoin="round" aria-hidden="true">
      {upTo(48).map((ray) => (
        <path
          key={ray}
          d={`M0-37v${ray % 2 ? -3 : -6}`}
          strokeWidth=".5"
          transform={`rotate(${ray * 7.5})`}
        />
      ))}
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} strokeWidth=".7">
          <path d="M12 63Q2 55-11 53A54 54 0 0 1-35-41" fill="none" strokeWidth="1.2" />
          {upTo(9).map((pair) => (
            <g key={pair} transform={`rotate(${pair * 15 - 72}) translate(-54 0)`}>
              <path d={LEAF} fill={GOLD} transform="rotate(-30)" />
              <path d={LEAF} fill="#fff" transform="rotate(32) scale(.8)" />
            </g>
          ))}
        </g>
      ))}
      <path d={STAR} fill={GOLD} strokeWidth=".8" transform="translate(0 -56)" />
      <circle r="34" fill="#fff" strokeWidth="1.4" />
      {portrait ? (
        <g transform="translate(-32 -32)" fontSize="64" stroke="none">
          {portrait}
        </g>
      ) : (
        <path d={STAR} fill={GOLD} strokeWidth=".4" transform="scale(2.7)" />
      )}
    </svg>
  );
}

/** A rosette with ribbons, whose middle is left for the score. */
export function Seal(): ReactElement {
  return (
    <svg viewBox="-32 -32 64 76" stroke="currentColor" strokeWidth=".7" aria-hidden="true">
      <path d="m-17 16-9 22 9-2 5 7L0 18l12 25 5-7 9 2-9-22z" fill="#fff" />
      {upTo(24).map((pleat) => (
        <circle key={pleat} cy="-26" r="4" fill={GOLD} transform={`rotate(${pleat * 15})`} />
      ))}
      <circle r="26" fill={GOLD} />
      <circle r="23" fill="#fff" />
    </svg>
  );
}
