import { markScript } from "@/lib/play/marks/marking";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Rulings } from "@/lib/play/marks/ruling";
import { questionOf, questionsInOrder } from "./game";
import type { GameQuestion, Together } from "./game";
import { msFor } from "./order";
import { USUAL_SECONDS } from "./plan";
import { scriptOfSheet } from "./sheet";
import type { AnswerSheet } from "./sheet";

/** An entrant's sheet, with the id by which rulings name it. */
export interface HeldSheet {
  attemptId: string;
  entries: AnswerSheet["entries"];
}

/** With points for speed, a mark is worth this much at the last moment, and twice it at once. */
const SLOWEST = 50;

const knownByQuestion = new WeakMap<Rulings, Map<string, Rulings>>();

/** Marking reads every ruling that it is given, and guesses and paper bring one for each entrant. */
function rulingsOn(rulings: Rulings, questionId: string): Rulings {
  const known = knownByQuestion.get(rulings) ?? new Map<string, Rulings>();
  knownByQuestion.set(rulings, known);
  const own =
    known.get(questionId) ??
    Object.fromEntries(
      Object.entries(rulings).filter(
        ([, { covers }]) => (covers.questionId ?? questionId) === questionId,
      ),
    );
  known.set(questionId, own);
  return own;
}

export function outcomeOn(
  sheet: HeldSheet | undefined,
  { id, dealt }: GameQuestion,
  rulings: Rulings,
): Outcome {
  const script = scriptOfSheet(sheet?.entries ?? {}, [dealt]);
  const room = { attemptId: sheet?.attemptId ?? "", rulings: rulingsOn(rulings, id) };
  return markScript(script, room)[0] ?? { kind: "blank" };
}

export function pointsFor(
  game: Together,
  playerId: string,
  question: GameQuestion,
  outcome: Outcome,
  sheet?: HeldSheet,
): number {
  if (!isResponse(outcome) || question.tied) return 0;
  const { countsSpeed, seconds } = game.options;
  const doubled = outcome.earned * (game.jokers[playerId] === question.round ? 2 : 1);
  if (!countsSpeed) return doubled;
  // Nobody timed an answer on paper, so it counts as neither quick nor slow.
  const ms = sheet?.entries[question.id]?.ms;
  const share =
    ms === undefined ? 0.5 : Math.min(1, ms / msFor(question, seconds ?? USUAL_SECONDS));
  return doubled * Math.round(SLOWEST * (2 - share));
}

export interface EntrantScore {
  points: number;
  /** Those from the latest question, or from the latest round where its reveals were held. */
  gained: number;
  /** The marks in each tie-break, or undefined for one that the entrant was not in. */
  tieBreaks: (number | undefined)[];
}

export const NO_SCORE: EntrantScore = { points: 0, gained: 0, tieBreaks: [] };

/** Only revealed questions count, so that no score tells an answer early. */
export function scoresIn(
  game: Together,
  sheets: Map<string, HeldSheet>,
  rulings: Rulings,
): Map<string, EntrantScore> {
  const revealed = questionsInOrder(game).filter(({ status }) => status === "revealed");
  const latest = game.order
    .slice(0, game.at + 1)
    .flatMap((stage) => (stage.name === "reveal" && questionOf(game, stage)) || [])
    .findLast(({ status, tied }) => status === "revealed" && !tied);
  const isLatest = (question: GameQuestion): boolean =>
    game.options.holdsReveals ? question.round === latest?.round : question === latest;
  const scoreOf = (playerId: string, sheet: HeldSheet): EntrantScore => {
    const score: EntrantScore = { points: 0, gained: 0, tieBreaks: [] };
    for (const question of revealed) {
      const outcome = outcomeOn(sheet, question, rulings);
      const points = pointsFor(game, playerId, question, outcome, sheet);
      score.points += points;
      if (isLatest(question)) score.gained += points;
      const marks = isResponse(outcome) ? outcome.earned : 0;
      if (question.tied) score.tieBreaks.push(question.tied.includes(playerId) ? marks : undefined);
    }
    return score;
  };
  return new Map([...sheets].map(([playerId, sheet]) => [playerId, scoreOf(playerId, sheet)]));
}
