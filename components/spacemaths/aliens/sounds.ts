import { playNotes } from "@/components/play/sound/sound";
import type { Note } from "@/components/play/sound/sound";
import { hitsIn, STEPS_A_SECOND } from "@/lib/spacemaths/aliens/wave";
import type { WaveState } from "@/lib/spacemaths/aliens/wave";

const SOFT = { volume: 0.12, brightness: 2400 };

const LAUNCH: Note[] = [{ ...SOFT, pitch: 1100, slideTo: 240, seconds: 0.22, wave: "sawtooth" }];
const POP: Note[] = [{ pitch: 500, slideTo: 1500, seconds: 0.12, volume: 0.3 }];
const SPLAT: Note[] = [{ pitch: 320, slideTo: 70, seconds: 0.35, wave: "triangle" }];
// Low notes that clash make a rumble.
const BOOM: Note[] = [150, 187, 233].map((pitch) => ({
  pitch,
  slideTo: pitch / 5,
  seconds: 0.5,
  wave: "sawtooth",
  volume: 0.14,
  brightness: 900,
}));

function tune(pitches: number[], gap: number): Note[] {
  return pitches.map((pitch, at) => ({ pitch, at: at * gap, seconds: 2 * gap, wave: "triangle" }));
}

export function soundAlarm(): () => void {
  return playNotes(
    [0, 0.3, 0.6].map((at) => ({ ...SOFT, at, pitch: 440, slideTo: 880, seconds: 0.28 })),
  );
}

export function soundEnding(hits: number): void {
  playNotes(tune([392, 523, 659, 784, 1047].slice(0, hits + 2), 0.12));
}

/** Sounds whatever happened between two frames. */
export function soundChanges(before: WaveState, after: WaveState): void {
  const hits = hitsIn(after);
  const beat = ({ step }: WaveState): number => Math.floor((2 * step) / STEPS_A_SECOND);
  if (after.loadedAt > before.loadedAt) playNotes(LAUNCH);
  if (after.aliens.some(({ poppedAt = 0 }) => poppedAt > before.step)) playNotes(POP);
  if (after.stuckUntil > before.stuckUntil) playNotes(SPLAT);
  if (hits > hitsIn(before))
    playNotes([...BOOM, ...tune([440 + 110 * hits, 660 + 165 * hits], 0.1)]);
  if (beat(after) > beat(before)) {
    playNotes([{ ...SOFT, pitch: beat(after) % 2 ? 110 : 147, seconds: 0.14, wave: "triangle" }]);
  }
}
