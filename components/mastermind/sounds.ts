import type { Note } from "@/components/play/sound/sound";
import type { Pegs } from "@/lib/mastermind/code";

export const PEG_IN: Note[] = [
  { pitch: 420, slideTo: 180, seconds: 0.07, volume: 0.18, wave: "triangle" },
];

/** A low knock for each black peg, then a high one for each white. */
export function pegsSound({ black, white }: Pegs): Note[] {
  return Array.from({ length: black + white }, (_, at) => ({
    pitch: at < black ? 262 : 587,
    at: at * 0.1,
    seconds: 0.12,
    volume: 0.14,
  }));
}

export const CODE_BROKEN: Note[] = [392, 494, 587, 784, 988].map((pitch, at) => ({
  pitch,
  at: 0.45 + at * 0.09,
  seconds: 0.7,
  volume: 0.12,
  wave: "triangle",
}));
