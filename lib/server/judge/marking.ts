import { createJudge } from "@/lib/judge/judge";
import type { Judge } from "@/lib/judge/verdict";
import { dictionaries } from "./dictionaries";

/** All that one verdict depends on. */
export type Case = Parameters<Judge>;

/** The judge, with the dictionaries on this computer. */
export const judgeNow: Judge = createJudge(dictionaries);

let sitting = judgeNow;

/** What games mark by. It is `judgeNow`, except within `withJudge`. */
export const mark: Judge = (asked, typed, marking) => sitting(asked, typed, marking);

/** Has another judge give the verdicts that `work` asks for before it returns. */
export function withJudge<Value>(judge: Judge, work: () => Value): Value {
  const before = sitting;
  sitting = judge;
  try {
    return work();
  } finally {
    sitting = before;
  }
}
