import type { Note } from "@/components/play/sound/sound";

export const PIP: Note[] = [{ pitch: 784, seconds: 0.15, volume: 0.14 }];

/** One step up for each step of the podium. */
export const CHEER: Note[] = [392, 523, 659, 784].map((pitch, step) => ({
  pitch,
  at: step * 0.45,
  seconds: step === 3 ? 1.2 : 0.4,
  volume: 0.14,
  wave: "triangle",
}));
