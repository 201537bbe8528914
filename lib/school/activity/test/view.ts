import { textsOf } from "@/lib/play/marks/script";
import { msLeft } from "@/lib/play/round/round";
import type { AskedQuestion, PauseCause } from "@/lib/play/round/round";
import { posed } from "@/lib/quiz/posed";
import type { PosedQuestion } from "@/lib/quiz/posed";
import type { Entry, Sitting } from "./sitting";

/** A question of a test, with what the pupil has done with it and nothing about its marks. */
export interface SatQuestion extends Pick<Entry, "stamp" | "isFlagged"> {
  /** What a move calls it. It stays when an earlier question is dropped. */
  place: number;
  question: PosedQuestion;
  /** Empty while it is blank. */
  given: string[];
}

export type SittingView = {
  /** Null without a time limit. */
  msLeft: number | null;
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
  const time = { msLeft: seconds === null ? null : Math.max(0, msLeft(sitting, now)) };
  if (clock.status === "paused") return { ...time, status: "paused", cause: clock.cause };
  if (clock.status !== "running") return { ...time, status: clock.status };
  const questions = sitting.questions.flatMap((asked, place): SatQuestion | [] => {
    const entry = entries[place];
    if (!entry || dropped.includes(asked.id)) return [];
    const { stamp, isFlagged, response } = entry;
    const given = response ? textsOf(response) : [];
    return { place, question: posedOnce(asked), given, stamp, isFlagged };
  });
  return { ...time, status: "running", questions };
}
