import { useEffect, useRef } from "react";
import { playNotes } from "@/components/play/sound/sound";
import type { Note } from "@/components/play/sound/sound";
import { TOGETHER } from "@/lib/together/plan";
import type { StageView } from "@/lib/together/views";

/** Semitones above the D next to middle C, which is the game's key. */
const pitchOf = (semitones: number): number => 293.66 * 2 ** (semitones / 12);

function bell(semitones: number, at = 0, seconds = 0.5): Note {
  return { pitch: pitchOf(semitones), at, seconds, volume: 0.13, wave: "triangle" };
}

function horn(semitones: number, at: number, seconds: number): Note {
  const tone = { wave: "sawtooth", brightness: 1800, attack: 0.03, held: true } as const;
  return { pitch: pitchOf(semitones), at, seconds, volume: 0.06, ...tone };
}

function drum(at: number, volume = 0.35, seconds = 0.3): Note {
  return { pitch: 130, slideTo: 55, at, seconds, volume };
}

const ROLL_BEATS = 24;

/** A drum roll that swells through the held breath, and stops just short of its end. */
export const ROLL: Note[] = Array.from({ length: ROLL_BEATS }, (_, beat) => {
  const share = beat / ROLL_BEATS;
  return drum(share * (TOGETHER.breathMs / 1000 - 0.15), 0.08 + 0.25 * share, 0.09);
});

export const CUES: Record<StageView["name"], Note[]> = {
  lobby: [],
  round: [
    drum(0),
    drum(0.54),
    ...[0, 7, 4].map((note, beat) => horn(note, beat * 0.18, 0.16)),
    ...[-3, 4, 9].map((note) => horn(note, 0.54, 0.3)),
    ...[-5, 7, 11, 14].map((note) => horn(note, 0.9, 0.8)),
  ],
  asking: [bell(7), bell(14, 0.12, 0.8)],
  checking: [drum(0), bell(7), bell(0, 0.14, 0.7)],
  reveal: [drum(0), ...[0, 7, 12, 16, 19].map((note, at) => bell(note, at * 0.04, 1.4))],
  scores: [0, 2, 4, 7, 9, 12].map((note, at) => bell(note, 0.8 + at * 0.1, 0.35)),
  podium: [
    ...[0, 0.6, 1.2].map((at) => drum(at)),
    ...[7, 9, 12].map((note, beat) => horn(note, beat * 0.2, 0.17)),
    ...[5, 9, 17].map((note) => horn(note, 0.6, 0.36)),
    horn(14, 1, 0.17),
    ...[-12, 0, 7, 16, 19].map((note) => horn(note, 1.2, 1.7)),
    ...[24, 28, 31, 36].map((note, at) => bell(note, 1.3 + at * 0.12, 0.9)),
  ],
};

export const TICK: Note[] = [{ pitch: pitchOf(19), seconds: 0.07, volume: 0.12 }];
const POP: Note[] = [{ pitch: pitchOf(7), slideTo: pitchOf(19), seconds: 0.12, volume: 0.09 }];

/** Plays the notes when they first come, and fades them when others take their place. */
export function useCue(notes: Note[] | undefined): void {
  useEffect(() => notes && playNotes(notes), [notes]);
}

/** Pops whenever the count rises. */
export function usePop(count: number): void {
  const known = useRef(count);
  useEffect(() => {
    if (count > known.current) playNotes(POP);
    known.current = count;
  }, [count]);
}
