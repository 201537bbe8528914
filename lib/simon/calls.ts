import { randomBelow, seededRandom } from "@/lib/common/random";

export const COLOURS = ["green", "red", "yellow", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

/** One step of a sequence. Repeat uses only its colour. */
export interface Call {
  colour: Colour;
  simonSays: boolean;
}

const TRICK_SHARE = 0.35;
/** Longer runs of one colour, or of nothing to press, make a child think that the game is stuck. */
const LONGEST_RUN = 2;

/** The first `count` calls of the endless sequence that a seed deals. */
export function dealCalls(seed: number, count: number): Call[] {
  const random = seededRandom(seed);
  const calls: Call[] = [];
  while (calls.length < count) {
    const latest = calls.slice(-LONGEST_RUN);
    const isRun = (test: (call: Call) => boolean): boolean =>
      latest.filter(test).length === LONGEST_RUN;
    const colours = COLOURS.filter((colour) => !isRun((call) => call.colour === colour));
    const mustSay = calls.length === 0 || isRun((call) => !call.simonSays);
    calls.push({
      colour: colours[randomBelow(colours.length, random)] ?? COLOURS[0],
      simonSays: mustSay || random() >= TRICK_SHARE,
    });
  }
  return calls;
}
