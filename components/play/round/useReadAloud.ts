import { useEffect, useEffectEvent, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { isMuted, setMuted } from "@/components/play/sound/sound";
import { hush, sayNext, wakeVoice } from "@/components/play/sound/speech";
import { choiceLetter, needsLetters } from "@/lib/quiz/choices";
import type { RoundView } from "@/lib/play/round/view";
import type { PosedQuestion } from "@/lib/quiz/posed";
import { isPartlyRight, verdictOf } from "@/lib/play/marks/grade";
import { isResponse, isUnmarked } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { spokenLanguage, useHasVoice } from "./useHasVoice";

/** A voice would name every underscore of a gap, and the arrows in a key. Each becomes a pause. */
function spoken(text: string): string {
  return plainMaths(text.replace(/_{3,}/g, "…")).replaceAll(" → ", ", ");
}

function readQuestion(question: PosedQuestion, locale: string): void {
  const { text, picture, choices = [], language } = question;
  const lettered = needsLetters(choices);
  const offered = choices.map((one, at) => (lettered ? `${choiceLetter(at)}: ${one}` : one));
  for (const line of [text, picture?.alt, ...(question.blanks.prompts ?? []), ...offered]) {
    if (line) sayNext(spoken(line), spokenLanguage(language, locale));
  }
}

/**
 * Reads each question with its picture's description and its choices, and then how it went.
 * Returns what "Read it again" does, while there is a question and a voice to read it in.
 * Needs the `round` and `marking` words. A pause among the `pending` moves hushes it at once.
 */
export function useReadAloud(
  round: RoundView,
  isOn: boolean,
  pending: { type: string }[] = [],
): (() => void) | undefined {
  const t = useTranslations();
  const locale = useLocale();
  const { step, previous } = round;
  const isPausing = pending.some(({ type }) => type === "pause");
  const question = round.status === "running" && !isPausing ? round.question : undefined;
  const canRead = useHasVoice(question?.language ?? locale);
  const judgedStep = useRef(step);

  const readVerdict = (): void => {
    if (typeof previous === "string") return sayNext(t(`round.${previous}`), locale);
    if (!previous || ["unanswered", "late"].includes(previous.outcome.kind)) return;
    // A pass has no verdict, but in practice its answer is shown at once.
    const { outcome, answer } = previous;
    const grade = isResponse(outcome) && !isWaiting(outcome) ? outcome.judged : undefined;
    const verdict = grade && verdictOf(grade);
    if (isWaiting(outcome) && !isUnmarked(outcome)) sayNext(t("marking.spokenClose"), locale);
    else if (grade && isPartlyRight(grade)) sayNext(t("round.partly"), locale);
    else if (verdict) sayNext(t(`marking.verdicts.${verdict}`), locale);
    if (verdict === "correct" || answer === "") return;
    sayNext(t("round.spokenAnswer"), locale);
    sayNext(spoken(answer), spokenLanguage(previous.language, locale));
  };
  const read = useEffectEvent(() => {
    if (judgedStep.current !== step) readVerdict();
    judgedStep.current = step;
    if (question) readQuestion(question, locale);
  });

  useEffect(() => {
    if (!isOn) return;
    read();
    return hush;
  }, [isOn, canRead, step, question?.text]);

  useEffect(() => {
    if (!isOn) return;
    document.addEventListener("click", wakeVoice, { once: true });
    return () => document.removeEventListener("click", wakeVoice);
  }, [isOn]);

  if (!isOn || !question || !canRead) return undefined;
  return () => {
    if (isMuted()) setMuted(false);
    hush();
    readQuestion(question, locale);
  };
}
