import type { Note } from "@/components/play/sound/sound";

const hertz = (midiNote: number): number => 440 * 2 ** ((midiNote - 69) / 12);
const [F2, G2, C3, E_FLAT3, F3, G3, A_FLAT3, B_FLAT3] = [41, 43, 48, 51, 53, 55, 56, 58] as const;
const [C4, D4, E_FLAT4, E4, F4, G4, C5] = [60, 62, 63, 64, 65, 67, 72] as const;

function drum(midiNote: number, at: number, volume = 0.55): Note[] {
  const pitch = hertz(midiNote);
  return [
    { pitch: pitch * 1.25, slideTo: pitch * 0.8, at, seconds: 0.8, volume },
    // The drum's slap, since a laptop's speaker cannot play the low note.
    {
      pitch: pitch * 3,
      slideTo: pitch * 1.5,
      at,
      seconds: 0.16,
      volume: volume / 2,
      wave: "triangle",
    },
  ];
}

/** Two slightly detuned notes for each pitch sound like a brass section. */
function brass(midiNotes: number[], at: number, seconds: number): Note[] {
  return midiNotes.flatMap((midiNote) =>
    [0.997, 1.003].map((detune) => ({
      pitch: hertz(midiNote) * detune,
      at,
      seconds,
      volume: 0.06,
      wave: "sawtooth",
      attack: 0.06,
      held: true,
      brightness: hertz(midiNote) * 5,
    })),
  );
}

/** A question in fifths, asked twice over a low drum, and answered in the major. */
export const SIGNATURE: Note[] = [
  ...drum(G2, 0),
  ...drum(G2, 0.22, 0.3),
  ...brass([C3, G3], 0.45, 0.55),
  ...brass([E_FLAT3, B_FLAT3], 1, 0.4),
  ...drum(F2, 1.4),
  ...drum(F2, 1.62, 0.3),
  ...brass([F3, C4], 1.85, 0.4),
  ...brass([A_FLAT3, E_FLAT4], 2.25, 0.3),
  ...brass([B_FLAT3, D4, F4], 2.55, 0.4),
  ...drum(G2, 2.95),
  ...brass([C3, G3, E4, G4], 2.95, 1.6),
];

export const FANFARE: Note[] = [
  ...drum(G2, 0),
  ...brass([G3, C4], 0, 0.2),
  ...brass([C4, E4], 0.2, 0.2),
  ...brass([B_FLAT3, D4, F4], 0.4, 0.45),
  ...drum(G2, 0.85),
  ...brass([C3, E4, G4, C5], 0.85, 1.4),
];
