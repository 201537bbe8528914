import { oval } from "@/components/ui/oval";
import type { Portrait } from "@/lib/family/household/member";

/** A colour and a path on a square of 64. With a width, the path is a line and is not filled. */
type Shape = [colour: string, path: string, width?: number];

const [INK, CREAM, PINK, GOLD] = ["#2a2233", "#fff8ec", "#f59aa3", "#ffb627"];

function pair(apart: number, y: number, across: number, down = across): string {
  return oval(32 - apart, y, across, down) + oval(32 + apart, y, across, down);
}

function eyes(apart: number, y: number, size = 2.5): Shape[] {
  const glint = (x: number): string => oval(x + size / 3, y - size / 3, size / 3);
  return [
    [INK, pair(apart, y, size, size * 1.1)],
    ["#fff", glint(32 - apart) + glint(32 + apart)],
  ];
}

function muzzle(y: number, nose = INK): Shape[] {
  return [
    [INK, `M32 ${y}v4m-4.5 1q3 2.5 4.5-1q1.5 3.5 4.5 1`, 1.3],
    [nose, `M28.5 ${y - 1}q3.5-2 7 0q0 3-3.5 4q-3.5-1-3.5-4`],
  ];
}

const MANE = Array.from({ length: 11 }, (_, at) => {
  const turn = (at * 2 * Math.PI) / 11;
  return oval(Math.round(32 + 20 * Math.sin(turn)), Math.round(33 - 20 * Math.cos(turn)), 7.5);
}).join("");

/** Each face stands on a disc of its own colour, so that it reads on dark and on paper alike. */
export const FACES: Record<Portrait, [disc: string, ...shapes: Shape[]]> = {
  fox: [
    "#bfe3d6",
    [
      "#e8682a",
      "M11 7q10 2 15 11h12q5-9 15-11q2 12-1 21l6 10Q44 55 32 56Q20 55 6 38l6-10Q9 19 11 7",
    ],
    ["#7a2f14", "M15 13q5 2 7 7l-7 5zM49 13q-5 2-7 7l7 5z"],
    [CREAM, "M6 38q18-7 26 10q8-17 26-10Q44 55 32 56Q20 55 6 38"],
    [INK, oval(32, 49, 3.5, 2.7)],
    ...eyes(9, 34),
  ],
  owl: [
    "#ffe2a0",
    ["#7d5ba6", "M11 9q7 6 13 6h16q6 0 13-6q1 8-2 13q4 6 4 14q0 20-23 20T9 36q0-8 4-14q-3-5-2-13"],
    [CREAM, pair(10, 32, 10.5)],
    [GOLD, `${pair(10, 32, 6.5)}M27.5 39q4.5-4 9 0L32 47z`],
    ["#c9b3e6", "M21 47q2.5 4 5 0m12 0q2.5 4 5 0m-13.5 3q2.5 4 5 0", 1.4],
    ...eyes(10, 32, 4),
  ],
  cat: [
    "#ffd3d0",
    ["#7f8ba3", "M13 10q8 2 13 9h12q5-7 13-9q3 10 1 19q2 4 2 9q0 16-22 16T10 38q0-5 2-9q-2-9 1-19"],
    [PINK, "M16 16l6 5-6 4zM48 16l-6 5 6 4z"],
    ["#566079", "M32 21v6m-5-5v3m10-3v3", 2],
    [CREAM, oval(32, 44, 9, 7)],
    [INK, "M17 41L5 39m12 6L6 47m41-6l12-2m-12 6l11 2", 1.1],
    ...muzzle(41, "#e56b7f"),
    ...eyes(9, 34, 2.8),
  ],
  bear: [
    "#cfe6a8",
    ["#9a6239", pair(16, 18, 8) + oval(32, 36, 22, 20)],
    ["#e3b583", pair(16.5, 17, 4) + oval(32, 43, 10, 8.5)],
    ...muzzle(40),
    ...eyes(9.5, 32),
  ],
  frog: [
    "#ffe9b8",
    ["#4faa4c", pair(13, 21, 10) + oval(32, 38, 26, 16)],
    [CREAM, pair(13, 21, 6.5)],
    [PINK, pair(19, 37, 3.2, 2.2)],
    [INK, "M19 40q13 11 26 0M29 33v.5m6-.5v.5", 1.7],
    ...eyes(12.5, 21, 3.4),
  ],
  rabbit: [
    "#a9c4f5",
    [CREAM, pair(8.5, 18, 6, 15) + oval(32, 42, 19, 16)],
    [PINK, pair(8.5, 17, 2.6, 10) + pair(12.5, 46, 3, 2)],
    [INK, "M29.5 50.5v3.5h5v-3.5", 1.1],
    ...muzzle(44.5, "#e56b7f"),
    ...eyes(8, 39),
  ],
  panda: [
    "#8fd3b0",
    [INK, pair(17, 18, 7.5)],
    [CREAM, oval(32, 36, 23, 19)],
    [INK, "M24 27c8 1 5 14-4 14c-8-1-4-14 4-14M40 27c-8 1-5 14 4 14c8-1 4-14-4-14"],
    [CREAM, pair(9, 33, 3.2)],
    ...muzzle(43),
    ...eyes(8.8, 33, 2.1),
  ],
  lion: [
    "#b6e0f0",
    ["#bd5320", MANE + oval(32, 33, 20)],
    ["#ffc552", pair(12.5, 20.5, 4.5) + oval(32, 34, 17, 16.5)],
    [CREAM, oval(32, 42, 8.5, 6.5)],
    ...muzzle(39),
    ...eyes(7.5, 31, 2.3),
  ],
  penguin: [
    "#c9ecf7",
    ["#2d3a5c", "M10 40Q10 10 32 10t22 30v15a32 32 0 0 1-44 0z"],
    [CREAM, "M32 28c-5-13-17-7-17 8q0 9 4 14l-1 11q14 6 28 0l-1-11q4-5 4-14c0-15-12-21-17-8"],
    ["#f58a1f", "M26 38q6-5 12 0l-6 7z"],
    [PINK, pair(12, 40, 2.8, 2)],
    ["#e04848", "M12 50q20 7 40 0", 5],
    ...eyes(8, 32),
  ],
  dog: [
    "#d9cdf5",
    ["#ecc592", oval(32, 34, 18, 21)],
    ["#7c4a2a", "M22 14C8 11 2 36 9 42c8 3 9-14 13-28M42 14c14-3 20 22 13 28c-8 3-9-14-13-28"],
    ["#c58b52", oval(39.5, 30, 5.5, 6.5)],
    [CREAM, oval(32, 44, 10.5, 8.5)],
    ["#e56b7f", "M28.5 46h7v4a3.5 3.5 0 0 1-7 0z"],
    ...muzzle(40.5),
    ...eyes(7.5, 30),
  ],
  whale: [
    "#fff0c4",
    [
      "#3a86d4",
      `M48 42q6-3 5-11q-6-2-5-8q4 1 7 4q2-4 6-4q1 7-3 9q2 14-9 18z${oval(29, 39, 24, 17)}`,
    ],
    ["#d8f0fb", "M6 44q23 9 46 0a24 17 0 0 1-46 0"],
    ["#3fb0dd", "M29 19q0-12-8-8m8 8q0-12 8-8", 2.6],
    [PINK, oval(15, 40, 2.8, 2) + oval(45, 40, 2.8, 2)],
    [INK, "M26 40q5 4 10 0", 1.5],
    ...eyes(10, 34),
  ],
  robot: [
    "#ffc9a3",
    ["#55647f", "M32 19v-9M9 33v8m46-8v8", 4],
    ["#e04848", oval(32, 9, 4)],
    ["#9fb3cc", "M18 18h28q7 0 7 7v22q0 7-7 7H18q-7 0-7-7V25q0-7 7-7"],
    [INK, "M22 25h20a7 7 0 0 1 0 14H22a7 7 0 0 1 0-14"],
    ["#7ff0e0", pair(9, 32, 3.5)],
    [CREAM, "M22 43h20q-1 7-10 7t-10-7"],
    ["#55647f", "M28.5 43.5v5m7-5v5", 1.1],
  ],
};
