import { playNotes } from "@/components/play/sound/sound";
import type { Colour } from "@/lib/simon/calls";
import { PADS } from "./pads";

/** A tablet's speaker gives little of notes this low, so they need their overtones. */
const REEDY = { wave: "square", brightness: 1500, volume: 0.13, held: true } as const;
const FANFARE: Colour[] = ["blue", "yellow", "red", "green", "red", "green"];

export function soundPad(colour: Colour, ms: number): void {
  playNotes([{ ...REEDY, pitch: PADS[colour].pitch, seconds: ms / 1000 }]);
}

export function soundMiss(): void {
  playNotes([
    { pitch: 42, seconds: 0.9, wave: "sawtooth", brightness: 1200, volume: 0.3, held: true },
  ]);
}

export function soundWaited(): void {
  playNotes([620, 830].map((pitch, at) => ({ pitch, at: at * 0.1, seconds: 0.3 })));
}

export function soundFanfare(): void {
  playNotes(
    FANFARE.map((colour, at) => ({
      ...REEDY,
      pitch: PADS[colour].pitch * 2,
      at: at * 0.13,
      seconds: at === FANFARE.length - 1 ? 0.6 : 0.12,
    })),
  );
}
