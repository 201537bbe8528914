import { useEffect, useEffectEvent } from "react";
import { preloadAnswering } from "@/components/quiz/Answering";
import { hasMaths } from "@/lib/quiz/maths";
import { pictureAddress } from "@/lib/quiz/picture";
import type { PosedQuestion } from "@/lib/quiz/posed";

async function preloadMaths(): Promise<void> {
  await import("@/components/quiz/Typeset");
  await document.fonts.load('1em "STIX Two Math"');
}

function preload(questions: PosedQuestion[]): void {
  void preloadAnswering(questions);
  for (const { picture } of questions) if (picture) new Image().src = pictureAddress(picture);
  const texts = questions.flatMap(({ text, choices = [], blanks: { prompts = [] } }) => [
    text,
    ...choices,
    ...prompts,
  ]);
  // Plain signs stand in for maths that never comes.
  if (texts.some(hasMaths)) preloadMaths().catch(() => {});
}

/** Fetches all that the questions need whenever there is a network, which may not last. */
export function usePreloading(questions: { question: PosedQuestion }[], isOnline: boolean): void {
  const fetchAll = useEffectEvent(() => preload(questions.map(({ question }) => question)));
  useEffect(() => {
    if (isOnline) fetchAll();
  }, [isOnline, questions.length]);
}
