import { playNotes } from "@/components/play/sound/sound";

const TUNES = {
  first: [659, 880, 1319],
  second: [587, 784],
  // A miss sounds like a question, not like a buzzer.
  miss: [392, 349, 392],
  shown: [392, 330],
  finished: [523, 659, 784, 1047, 784, 1047, 1319],
};

export function playTune(name: keyof typeof TUNES): void {
  playNotes(
    TUNES[name].map((pitch, beat) => ({
      pitch,
      at: beat * 0.1,
      seconds: 0.3,
      volume: 0.14,
      wave: "triangle",
    })),
  );
}
