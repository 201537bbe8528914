import type { ReactElement } from "react";
import { oval } from "@/components/ui/oval";
import type { GameSummary } from "@/lib/family/history/past-game";

/** A ground in the game's own colour, then filled shapes. */
const BADGES: Record<GameSummary["game"], [string, ...[colour: string, path: string][]]> = {
  show: [
    "#141722",
    ["#4a4326", "M20 0h8l14 48H6z"],
    ["#f4c453", "M18 11h12l1 15H17zM13 22h3v6h16v-6h3v10H25.5v5H31v3H17v-3h5.5v-5H13z"],
  ],
  mastermind: [
    "#0f3530",
    ["#e8553a", oval(16, 16, 6)],
    ["#ffa90e", oval(32, 16, 6)],
    ["#92dadd", oval(16, 32, 6)],
    ["#f7f4e8", oval(32, 32, 6)],
  ],
  spacemaths: [
    "#1f2660",
    ["#ffd45e", "M20 33h8l-4 10z"],
    ["#ff7d6b", "m18 23-6 12 12-4 12 4-6-12z"],
    ["#f7f7ff", "M24 5c8 7 8 18 5 27H19c-3-9-3-20 5-27"],
    ["#3f90da", oval(24, 18, 3.2)],
  ],
  simon: [
    "#251c4a",
    ["#4fd483", "M24 22 13 11a17 17 0 0 1 22 0z"],
    ["#ff6b6b", "m26 24 11-11a17 17 0 0 1 0 22z"],
    ["#ffd45e", "m24 26 11 11a17 17 0 0 1-22 0z"],
    ["#5aa9ff", "M22 24 11 35a17 17 0 0 1 0-22z"],
    ["#251c4a", oval(24, 24, 7)],
  ],
  together: [
    "#17405c",
    ["#f4c453", "M11 8h26v17H11z"],
    ["#92dadd", oval(13, 29, 5)],
    ["#e0833c", oval(24, 30, 4)],
    ["#e9e2d2", oval(35, 29, 5)],
    ["#c2492b", "M6 36a3 3 0 0 1 3-3h30a3 3 0 0 1 3 3v6H6z"],
  ],
  practice: [
    "#a2331b",
    ["#fffcf4", oval(24, 24, 16)],
    ["#a2331b", oval(24, 24, 11)],
    ["#fffcf4", oval(24, 24, 5)],
  ],
};

export function Badge({ game }: { game: GameSummary["game"] }): ReactElement {
  const [ground, ...shapes] = BADGES[game];
  return (
    <svg viewBox="0 0 48 48" width="48" height="48" aria-hidden="true">
      <rect width="48" height="48" rx="11" fill={ground} />
      {shapes.map(([colour, path]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  );
}
