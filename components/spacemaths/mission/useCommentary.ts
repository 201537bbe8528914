import { useEffect, useEffectEvent } from "react";
import { useLocale, useTranslations } from "use-intl";
import { hush, say } from "@/components/play/sound/speech";
import { OP_NAMES } from "@/lib/spacemaths/notation";
import { howSolved } from "@/lib/spacemaths/results";
import type { Solved } from "@/lib/spacemaths/results";
import type { PhaseView, AskedSum } from "@/lib/spacemaths/view";
import { playTune } from "@/components/spacemaths/sounds";

export type SumPhase = Extract<PhaseView, { name: "asking" | "marked" }>;
type Mood = Solved | "asking" | "miss" | "late";

interface Commentary {
  question: AskedSum;
  mood: Mood;
  message: string;
  readAloud: () => void;
}

function moodOf(phase: SumPhase): Mood {
  if (phase.name === "marked") return howSolved(phase.attempt);
  if (phase.tries.length === 0) return "asking";
  return phase.tries[0] === "late" ? "late" : "miss";
}

/** What the game says about a sum: in writing, in notes and, if `aloud`, in speech. */
export function useCommentary(phase: SumPhase, step: number, aloud: boolean): Commentary {
  const t = useTranslations("spacemaths");
  const locale = useLocale();
  const mood = moodOf(phase);
  const question = phase.name === "asking" ? phase.question : phase.attempt.sum;
  const { left, op, right } = question;
  const sum = t(`spoken.${OP_NAMES[op]}`, { left, right });
  const number = String(phase.name === "asking" ? phase.tries[0] : phase.attempt.sum.answer);
  const message = t(`mood.${mood}`, { sum, number });
  const after =
    phase.name === "asking" ? t("mood.asking", { sum }) : t("spoken.is", { sum, number });
  const readAloud = (): void => say(mood === "asking" ? message : `${message} ${after}`, locale);

  const comment = useEffectEvent(() => {
    if (mood !== "asking") playTune(mood === "late" ? "miss" : mood);
    if (aloud) readAloud();
  });
  useEffect(() => {
    comment();
    return hush;
  }, [step, mood]);
  return { question, mood, message, readAloud };
}
