import { markScript } from "@/lib/play/marks/marking";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Rulings } from "@/lib/play/marks/ruling";
import type { Entrant } from "./entrants";
import { questionsInOrder } from "./game";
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

export function outcomesOn(
  sheet: HeldSheet | undefined,
  questions: GameQuestion[],
  rulings: Rulings,
): Outcome[] {
  const script = scriptOfSheet(
    sheet?.entries ?? {},
    questions.map(({ dealt }) => dealt),
  );
  return markScript(script, { attemptId: sheet?.attemptId ?? "", rulings });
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
  /** The marks in each tie-break. */
  tieBreaks: number[];
}

export const NO_SCORE: EntrantScore = { points: 0, gained: 0, tieBreaks: [] };

/** Only revealed questions count, so that no score tells an answer early. */
export function scoresIn(
  game: Together,
  sheets: Map<string, HeldSheet>,
  rulings: Rulings,
): Map<string, EntrantScore> {
  const revealed = questionsInOrder(game).filter(({ status }) => status === "revealed");
  const latest = revealed.findLast(({ tied }) => !tied);
  const isLatest = (question: GameQuestion): boolean =>
    game.options.holdsReveals ? question.round === latest?.round : question === latest;
  const scoreOf = (playerId: string, sheet: HeldSheet): EntrantScore => {
    const score: EntrantScore = { points: 0, gained: 0, tieBreaks: [] };
    const outcomes = outcomesOn(sheet, revealed, rulings);
    revealed.forEach((question, at) => {
      const outcome = outcomes[at] ?? { kind: "blank" };
      const points = pointsFor(game, playerId, question, outcome, sheet);
      score.points += points;
      if (isLatest(question)) score.gained += points;
      if (question.tied)
        score.tieBreaks.push(
          isResponse(outcome) && question.tied.includes(playerId) ? outcome.earned : 0,
        );
    });
    return score;
  };
  return new Map([...sheets].map(([playerId, sheet]) => [playerId, scoreOf(playerId, sheet)]));
}

export interface Placed extends EntrantScore {
  entrant: Entrant;
  /** Equal scores share a place, unless a tie-break has parted them. */
  place: number;
  /** The place without the points just gained. */
  placeBefore: number;
}

function compare(one: EntrantScore, other: EntrantScore): number {
  const count = Math.max(one.tieBreaks.length, other.tieBreaks.length);
  const gaps = Array.from(
    { length: count },
    (_, at) => (other.tieBreaks[at] ?? 0) - (one.tieBreaks[at] ?? 0),
  );
  return other.points - one.points || (gaps.find(Boolean) ?? 0);
}

function placesOf(scores: EntrantScore[]): Map<EntrantScore, number> {
  const places = new Map<EntrantScore, number>();
  scores.toSorted(compare).forEach((score, at, sorted) => {
    const above = sorted[at - 1];
    places.set(score, above && compare(above, score) === 0 ? (places.get(above) ?? 1) : at + 1);
  });
  return places;
}

/** Every entrant, best first. */
export function placingsOf(entrants: Entrant[], scores: Map<string, EntrantScore>): Placed[] {
  const now = entrants.map((entrant) => ({
    entrant,
    ...(scores.get(entrant.playerId) ?? NO_SCORE),
  }));
  const before = now.map(({ points, gained }) => ({ ...NO_SCORE, points: points - gained }));
  const [places, placesBefore] = [placesOf(now), placesOf(before)];
  return now
    .map((score, at) => ({
      ...score,
      place: places.get(score) ?? 1,
      placeBefore: placesBefore.get(before[at] ?? score) ?? 1,
    }))
    .sort((one, other) => one.place - other.place);
}

/** Those who share first place, if there are several and they have scored. */
export function tiedIn(placings: Placed[]): string[] {
  const first = placings.filter(({ place, points }) => place === 1 && points > 0);
  return first.length > 1 ? first.map(({ entrant }) => entrant.playerId) : [];
}
