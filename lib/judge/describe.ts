import type { Marking } from "@/lib/quiz/quiz";
import type { Form, Reading } from "@/lib/quiz/reading";
import { createJudge, schemeFor } from "./judge";
import type { MarkScheme } from "./mark-scheme";
import { factsIf } from "./readings/reader";
import type { Fact } from "./readings/reader";
import { hasMeaning, wantsIdea } from "./sentences/shape";
import { Trial } from "./trial";
import type { Asked, Libraries } from "./verdict";
import { plainLetters } from "./words/letters";

/** How an answer will be marked, for its author. */
export interface Description {
  reading: Reading;
  form: Form | undefined;
  facts: Fact[];
}

/** Texts that a player might type, as the judge itself marks them. */
export interface Samples {
  passes: string[];
  fails: string[];
}

const [MOST_SAMPLES, LONGEST_SAMPLED] = [3, 80];

function factsOfWords(scheme: MarkScheme): Fact[] {
  const { wording, accents, capitals, signs } = scheme.stakes;
  const trial = new Trial(scheme.asked, scheme, "");
  const facts = factsIf({
    meaning: wantsIdea(trial) && hasMeaning(trial),
    endings: wording,
    accents: wording && accents,
    capitals,
    punctuation: signs,
  });
  return facts.length > 0 ? facts : [{ code: "usual" }];
}

export function describe(asked: Asked, libraries: Libraries): Description {
  const scheme = schemeFor(asked, "standard", libraries);
  const { reading = "words", read } = scheme.inference ?? {};
  return { reading, form: read?.form, facts: read?.facts() ?? factsOfWords(scheme) };
}

function samplesOfWords({ asked: { answer }, language }: MarkScheme): string[] {
  const words = answer.split(" ");
  const lower = answer.toLowerCase();
  return [
    plainLetters(answer, "") === lower ? lower : plainLetters(answer, ""),
    words.at(-1) ?? "",
    ...(language.tag === "en" ? [`it’s ${answer}`] : []),
    lower.replace(/(\p{L})\1|(?<=\p{L}{2})[aeiou](?=\p{L})/u, "$1"),
    words[0] ?? "",
    ...[...language.negations].slice(0, 1).map((not) => `${not} ${answer}`),
  ];
}

export function sampleAnswers(asked: Asked, marking: Marking, libraries: Libraries): Samples {
  const scheme = schemeFor(asked, marking, libraries);
  const { answer, keywords } = scheme.asked;
  const isShort =
    answer.length <= LONGEST_SAMPLED && keywords.join("").length <= 10 * LONGEST_SAMPLED;
  const texts = isShort ? (scheme.inference?.read.samples() ?? samplesOfWords(scheme)) : [];
  const judge = createJudge(libraries);
  const judged = [...new Set(texts)]
    .filter((text) => text !== answer && text.trim() !== "")
    .flatMap((text) => {
      const { verdict, close } = judge(asked, text, marking);
      // One that is accepted only until a person has looked is neither a pass nor a failure.
      return verdict !== "wrong" && close ? [] : { text, isRight: verdict !== "wrong" };
    });
  const those = (wanted: boolean): string[] =>
    judged.flatMap(({ text, isRight }) => (isRight === wanted ? text : [])).slice(0, MOST_SAMPLES);
  return { passes: those(true), fails: those(false) };
}
