import { limitOf } from "@/lib/play/marks/responding";
import { textsOf } from "@/lib/play/marks/script";
import { msLeft } from "@/lib/play/round/round";
import type { AskedQuestion, PauseCause } from "@/lib/play/round/round";
import { posed } from "@/lib/quiz/posed";
import type { PosedQuestion } from "@/lib/quiz/posed";
import { rulesOf } from "@/lib/quiz/types/types";
import type { Entry, Sitting } from "./sitting";

/** A question of a test, with what the pupil has done with it and nothing about its marks. */
export interface SatQuestion extends Pick<Entry, "stamp" | "isFlagged"> {
  /** What a move calls it. It stays when an earlier question is dropped. */
  place: number;
  question: PosedQuestion;
  /** Empty while it is blank. */
  given: string[];
  /** How many texts make it fully answered. One is enough where any number may be ticked. */
  needed: number;
  /** The most characters in each text. */
  limit: number;
}

export type SittingView = {
  /** Null without a time limit. */
  msLeft: number | null;
  /** How many questions were set, with those that have been dropped since. */
  count: number;
} & (
  | { status: "waiting" | "over" }
  | { status: "paused"; cause: PauseCause }
  | { status: "running"; questions: SatQuestion[] }
);

/** Every save is answered with all of the questions, so each is worked out only once. */
const posedBefore = new WeakMap<AskedQuestion, PosedQuestion>();

function posedOnce(asked: AskedQuestion): PosedQuestion {
  const question = posedBefore.get(asked) ?? posed(asked, asked.quiz, asked.choices);
  posedBefore.set(asked, question);
  return question;
}

export function viewSitting(sitting: Sitting, now: number): SittingView {
  const { clock, entries, dropped, seconds } = sitting;
  const left = seconds === null ? null : Math.max(0, msLeft(sitting, now));
  const always = { msLeft: left, count: entries.length };
  if (clock.status === "paused") return { ...always, status: "paused", cause: clock.cause };
  if (clock.status !== "running") return { ...always, status: clock.status };
  const questions = sitting.questions.flatMap((asked, place): SatQuestion | [] => {
    const entry = entries[place];
    if (!entry || dropped.includes(asked.id)) return [];
    const { stamp, isFlagged, response } = entry;
    const given = response ? textsOf(response) : [];
    const question = posedOnce(asked);
    const needed = rulesOf(asked).isUnordered ? 1 : question.blanks.count;
    return { place, question, given, stamp, isFlagged, needed, limit: limitOf(asked) };
  });
  return { ...always, status: "running", questions };
}
