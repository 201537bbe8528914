import { shareOf } from "@/lib/formats/counting";
import { draftOf } from "@/lib/formats/mends";
import type { Ambiguity, Place, ReadChoices, ReadQuizzes } from "@/lib/formats/reading";
import { chooseLayout } from "./choose";
import type { Candidate, Chosen } from "./choose";
import { withExercisesHeaded } from "./exercises";
import { isAnswered } from "./items";
import type { MadeItem } from "./items";
import { flagUnmatchedKeys } from "./key-unmatched";
import { holdsQuestionMark, isTask } from "./labels";
import type { Line } from "./line";
import { flagLosses } from "./losses";
import { flagMisreadings } from "./misreadings";
import { withRemarksAside } from "./remarks";
import { quizzesOf } from "./rounds";
import { passedOverIn, sourceOf } from "./source";
import { asTold, tellingsFor } from "./tellings";

/** Questions as a person wrote them, whichever kind of file held the lines. */
export interface Worksheet {
  read: Omit<ReadQuizzes, "format">;
  /** It is a quiz, rather than prose with some question marks or numbers in it. */
  isQuiz: boolean;
  /** Some answer is given by a label, a tick, a key or a list of options. */
  statesAnswers: boolean;
  /** The share of its questions that have a number or a label such as "Q:". */
  labelled: number;
}

/** No two lines may have the same number. `unit` is what the places of the items count. */
export function readWorksheet(all: Line[], unit: Place["unit"], choices: ReadChoices): Worksheet {
  const given = withExercisesHeaded(withRemarksAside(all));
  const { tellings = [], layout } = choices;
  let chosen = chooseLayout(given, unit, layout);
  let source = sourceOf(given, chosen.best);
  const told = tellingsFor(source, tellings);
  let lines = given;
  if (told.some(Boolean)) {
    const untold = source;
    lines = given.map((line, at) => (told[at] ? asTold(line, told[at], untold[at]) : line));
    chosen = chooseLayout(lines, unit, layout);
    source = sourceOf(lines, chosen.best).map((line, at) => ({
      ...line,
      likeness: untold[at]?.likeness ?? line.likeness,
      toldBy: told[at]?.key,
    }));
  }
  for (const [{ item }] of chosen.differences) if ("question" in item) item.doubt = "twoReadings";
  const { made, cut } = chosen.best;
  flagUnmatchedKeys(lines, made, cut);
  flagMisreadings(chosen.best);
  flagLosses(made, source);
  const asked = new Set(made.map(({ block }) => block));
  const illustrated = cut.blocks.filter(
    (block) => !asked.has(block) && (block.picture ?? block.lostPicture),
  );
  const statesAnswers = made.some(
    ({ block }) => block.options.length > 1 || block.key?.length || block.listed,
  );
  return {
    read: {
      ...quizzesOf(made, source, choices.roundsApart),
      source: source.filter(({ spans }) => spans.length > 0),
      passedOver: passedOverIn(source),
      strayPictures: cut.strayPictures + illustrated.length,
      ambiguities: ambiguitiesIn(chosen),
    },
    isQuiz: made.length > 0 && (statesAnswers || told.some(Boolean) || looksLikeQuiz(chosen.best)),
    statesAnswers,
    labelled: shareOf(made, ({ block }) => !!block.label),
  };
}

/** One question that differs is only flagged. Where many do, the author is asked once for all. */
function ambiguitiesIn({ best, rival, differences }: Chosen): Ambiguity[] | undefined {
  const [[own, other] = []] = differences;
  if (!rival || !own || !other || differences.length < best.made.length / 3) return undefined;
  const alternatives = [
    { choose: { layout: best.name }, sample: draftOf(own.item) },
    { choose: { layout: rival.name }, sample: draftOf(other.item) },
  ];
  return [{ alternatives }];
}

function looksLikeQuiz({ made, cut }: Candidate): boolean {
  const isAsked = ({ item }: MadeItem): boolean => {
    const { text } = draftOf(item);
    return holdsQuestionMark(text) || isTask(text) || /___|\.{5}|……|=$/.test(text);
  };
  if (made.some(({ right }) => right.length > 0)) return true;
  if (made.some(({ block }) => block.label))
    return shareOf(made, (each) => isAnswered(each.item) || isAsked(each)) >= 0.4;
  const isShort = ({ item }: MadeItem): boolean => draftOf(item).answer.length < 100;
  const isWhole = (each: MadeItem): boolean =>
    isShort(each) && (isAnswered(each.item) || isAsked(each));
  const isProse = made.length === 1 && !made.some(isAsked);
  return !isProse && made.length >= cut.blocks.length / 3 && shareOf(made, isWhole) > 0.5;
}
