import { accept, bestOf, CORRECT, doubt, isAccepted, refuse } from "@/lib/judge/judgements";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { TextReader } from "@/lib/judge/meaning/reader";
import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import type { Claim, Judgement } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { holdsWords } from "@/lib/quiz/whole-words";
import { judgePoints } from "./points";
import { findValue, isValue, valuesOf } from "./values";

/** A text's points are asked for one by one, and a whole class may be asking in turn. */
const MOST_REMEMBERED = 100;
const remembered = new Map<string, Judgement[]>();

const nameOf = ({ answer, keywords, wrong }: Claim): string =>
  JSON.stringify([answer, keywords, wrong]);

function byMeaning(
  point: Claim,
  { asked }: MarkScheme,
  typed: string,
  forgives: boolean,
  tongue: Tongue,
): Judgement {
  const others =
    asked.otherPoints ?? asked.otherAnswers.map((answer) => ({ answer, keywords: [], wrong: [] }));
  // In one order whichever point is asked for, so that a tie goes the same way each time.
  const points = [point, ...others].sort((one, other) => (nameOf(one) < nameOf(other) ? -1 : 1));
  const key = JSON.stringify([asked.question, asked.language, typed, forgives, points.map(nameOf)]);
  const judgements =
    remembered.get(key) ??
    judgePoints(points, new TextReader(typed, asked.question, points, tongue), forgives);
  remembered.set(key, judgements);
  const [oldest = key] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return judgements[points.indexOf(point)] ?? refuse("notSaid");
}

function fairVerdict(scheme: MarkScheme, typed: string, forgives: boolean): Judgement {
  const { asked, tongue } = scheme;
  if (!isValue(scheme)) return byMeaning(asked, scheme, typed, forgives, tongue);
  const { answers, wordings } = valuesOf(scheme);
  const value = findValue(answers, scheme, typed, tongue);
  const [answer, ...keywords] = wordings;
  if (answer === undefined || isAccepted(value) || value.rule === "listedWrong") return value;
  const worded = byMeaning(
    { answer, keywords, wrong: asked.wrong },
    scheme,
    typed,
    forgives,
    tongue,
  );
  return bestOf([value, worded]) ?? value;
}

/** The text holds the point or a keyword, as whole words that are no part of a wrong answer or a longer point. */
function classicVerdict(scheme: MarkScheme, typed: string): Judgement {
  const { answer, keywords, wrong, otherAnswers, otherPoints = [] } = scheme.asked;
  const text = foldText(typed);
  const heldOf = (texts: readonly string[]): string[] =>
    texts.map(foldText).filter((words) => holdsWords(text, words));
  const rivals = heldOf([...otherAnswers, ...otherPoints.flatMap((point) => point.keywords)]);
  const standsAlone = (words: string): boolean => {
    const longer = rivals.filter((rival) => rival !== words && holdsWords(rival, words));
    return holdsWords(
      longer.reduce((rest, rival) => rest.replaceAll(rival, "|"), text),
      words,
    );
  };
  const held = heldOf([answer, ...keywords]).filter(standsAlone);
  if (held.length === 0) {
    const { verdict, close } = fairVerdict(scheme, typed, false);
    return verdict === "wrong" && !close ? refuse("notSaid") : doubt("notExact");
  }
  const isSpoiled = heldOf(wrong).some(
    (words) => !held.some((right) => right !== words && holdsWords(right, words)),
  );
  return isSpoiled ? refuse("listedWrong") : { ...accept("keyword"), words: held };
}

/** Whether a text of a few sentences makes one point. */
export function judgePoint(scheme: MarkScheme, typed: string, marking: Marking): Judgement {
  const { answer } = scheme.asked;
  if (typed.trim() === "") return refuse("notSaid");
  if (typed.trim() === answer.trim()) return CORRECT;
  return marking === "classic"
    ? classicVerdict(scheme, typed)
    : fairVerdict(scheme, typed, marking === "forgiving");
}
