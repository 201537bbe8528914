import type { Note } from "@/components/play/sound/sound";

export const RIGHT: Note[] = [
  { pitch: 659, seconds: 0.18, volume: 0.1 },
  { pitch: 988, at: 0.07, seconds: 0.35, volume: 0.1 },
];

export const WRONG: Note[] = [
  { pitch: 196, slideTo: 147, seconds: 0.3, volume: 0.16, wave: "triangle" },
];

export const BUZZER: Note[] = [138, 146, 277].map((pitch) => ({
  pitch,
  seconds: 0.9,
  volume: 0.1,
  wave: "sawtooth",
  held: true,
  brightness: 1800,
}));
