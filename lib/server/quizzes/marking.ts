import { createJudge } from "@/lib/judge/judge";
import type { Judge } from "@/lib/judge/verdict";
import { dictionaries } from "./dictionaries";

/** The judge, with the dictionaries on this computer. */
export const mark: Judge = createJudge(dictionaries);
