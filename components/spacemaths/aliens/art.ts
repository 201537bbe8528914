import { oval } from "@/components/ui/oval";
import type { Which } from "@/lib/spacemaths/aliens/wave-flight";

/** Part of a picture on a square of 100. SVG and the canvas both draw these. */
export interface Shape {
  path: string;
  colour: string;
  /** Drawn as a line of this width rather than filled. */
  line?: number;
}

const INK = "#1b1440";
const WHITE = "#ffffff";
export const ALIEN_COLOURS = ["#7ee06a", "#ff8fc7", "#ffb347"] as const;
const [GREEN, PINK, ORANGE] = ALIEN_COLOURS;
const SLIME = "#c6ff4d";
export const LAUNCHER_COLOUR = "#4cc9f0";

function blob(x: number, y: number, wide: number, high: number, colour: string): Shape {
  return { path: oval(x, y, wide, high), colour };
}

function dot(x: number, y: number, radius: number, colour: string): Shape {
  return blob(x, y, radius, radius, colour);
}

function eye(x: number, y: number, size: number, glance: number): Shape[] {
  const pupil = x + glance * size * 0.3;
  return [
    dot(x, y, size, WHITE),
    dot(pupil, y + size * 0.15, size * 0.55, INK),
    dot(pupil + size * 0.2, y - size * 0.08, size * 0.18, WHITE),
  ];
}

function pilot(glance: number): Shape[] {
  return [
    { path: "M50 20V8", colour: GREEN, line: 4 },
    dot(50, 7, 5.5, "#ffe66d"),
    { path: "M18 70C14 34 30 17 50 17S86 34 82 70z", colour: GREEN },
    { path: "M26 42Q28 30 37 25", colour: "#c9f7b8", line: 3 },
    ...eye(50, 39, 13, glance),
    { path: "M37 56Q50 70 63 56z", colour: INK },
    { path: "M46 56h8v4h-8z", colour: WHITE },
    blob(50, 85, 26, 10, "#5d4bc4"),
    { path: "M18 65Q50 72 82 65Q99 70 98 77C92 93 8 93 2 77Q1 70 18 65z", colour: "#a594ff" },
    ...[dot(17, 76, 3.5, "#ffe66d"), dot(83, 76, 3.5, "#ffe66d")],
    ...[dot(38, 80, 4, "#ffe66d"), dot(62, 80, 4, "#ffe66d")],
  ];
}

function jelly(glance: number): Shape[] {
  const legs = [24, 41, 59, 76].map((x) => `M${x} 66q${-7 * glance} 9 0 14t0 13`).join("");
  return [
    { path: legs, colour: "#e35fa6", line: 9 },
    { path: "M36 22L27 8M64 22L73 8", colour: PINK, line: 4 },
    ...[dot(27, 7, 5.5, "#8be9fd"), dot(73, 7, 5.5, "#8be9fd")],
    { path: "M8 60C8 30 26 16 50 16S92 30 92 60Q92 75 50 75T8 60z", colour: PINK },
    { path: "M17 44Q20 33 28 27", colour: "#ffd3ea", line: 3 },
    ...eye(36, 43, 11, glance),
    ...eye(64, 43, 11, glance),
    ...[blob(22, 58, 6, 4, "#f0609f"), blob(78, 58, 6, 4, "#f0609f")],
    { path: "M40 60Q50 69 60 60", colour: INK, line: 3.5 },
  ];
}

function grinner(glance: number): Shape[] {
  const arms = `M16 62L5 ${56 + 9 * glance}M84 62L95 ${56 - 9 * glance}`;
  return [
    { path: "M20 36Q8 20 17 5Q23 19 38 23zM80 36Q92 20 83 5Q77 19 62 23z", colour: "#fff1c9" },
    { path: arms, colour: "#ee8a1f", line: 8 },
    ...[blob(34, 90, 12, 7, "#ee8a1f"), blob(66, 90, 12, 7, "#ee8a1f")],
    blob(50, 53, 39, 37, ORANGE),
    ...eye(29, 46, 9, glance),
    ...eye(50, 36, 10, glance),
    ...eye(71, 46, 9, glance),
    { path: "M29 62Q50 66 71 62Q67 82 50 82T29 62z", colour: INK },
    blob(50, 77.5, 9, 4.5, "#ff6b81"),
    { path: "M36 63l4 8 4-7.2zM64 63l-4 8-4-7.2z", colour: WHITE },
  ];
}

/** `glance` is -1 for an alien that looks left, and 1 for right. */
export function alienArt(which: Which, glance: number): Shape[] {
  return ([pilot, jelly, grinner] as const)[which](glance);
}

export const LAUNCHER_ART: Shape[] = [
  { path: "M35 26h7v30h-7zM58 26h7v30h-7z", colour: "#dfe7ff" },
  { path: "M12 76Q14 46 50 46T88 76z", colour: LAUNCHER_COLOUR },
  { path: "M24 63Q28 55 37 53", colour: "#c8f3ff", line: 3 },
  ...[dot(50, 61, 8, INK), dot(50, 61, 5, "#ffe66d")],
  { path: "M15 83H85", colour: "#231c52", line: 22 },
  ...[16, 39, 61, 84].flatMap((x) => [dot(x, 83, 8, "#dfe7ff"), dot(x, 83, 3, "#5d4bc4")]),
];

export const MISSILE_ART: Shape[] = [
  { path: "M38 48L24 74L40 68zM62 48L76 74L60 68z", colour: "#ff5d73" },
  { path: "M50 2C66 18 66 46 61 70H39C34 46 34 18 50 2z", colour: WHITE },
  { path: "M50 2Q59 11 62 25H38Q41 11 50 2z", colour: "#ff5d73" },
  dot(50, 40, 6, "#3a86ff"),
];

export const FLAME_ART: Shape[] = [
  { path: "M38 10Q30 40 50 98Q70 40 62 10z", colour: "#ff9f1c" },
  { path: "M44 10Q40 30 50 60Q60 30 56 10z", colour: "#fff3b0" },
];

export const DROP_ART: Shape[] = [
  { path: "M50 4C60 30 80 46 80 66A30 30 0 0 1 20 66C20 46 40 30 50 4z", colour: SLIME },
  blob(38, 64, 6, 10, WHITE),
];

export const SPLAT_ART: Shape[] = [
  blob(50, 48, 34, 17, SLIME),
  { path: "M24 52v20M42 55v28M60 55v15M76 52v26", colour: SLIME, line: 12 },
  blob(38, 41, 8, 3, WHITE),
];

export const BUBBLE_ART: Shape[] = [
  dot(50, 50, 48, "#9fe3ff26"),
  { ...dot(50, 50, 48, "#b8ecff"), line: 2 },
  { path: "M13 36Q19 19 35 12", colour: WHITE, line: 3 },
];

export function starArt(colour: string): Shape[] {
  return [{ path: "M50 4L63 35L96 38L71 60L79 93L50 76L21 93L29 60L4 38L37 35z", colour }];
}
