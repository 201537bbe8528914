import { collect } from "@/lib/common/collect";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { Seen } from "@/lib/play/game";
import type { Grade } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isDropped } from "@/lib/play/marks/ruling";
import { rulesOf } from "@/lib/quiz/types/types";
import { activityOf } from "@/lib/school/activity/activities";
import { printedNumberOf, printedVersionsOf } from "@/lib/school/paper-marks/as-printed";
import { isAnswer } from "@/lib/school/results/answered";
import { outcomesById, outOf } from "@/lib/school/results/marks";
import { breakdownOf } from "@/lib/school/results/mistakes";
import { lateReach } from "@/lib/school/results/reaches";
import type {
  LateAnswer,
  PupilResult,
  QuestionResult,
  RoomResults,
} from "@/lib/school/results/results";
import { countsOf } from "@/lib/school/results/statistics";
import { nameOfTeam } from "@/lib/school/results/teams";
import { groupTyped } from "@/lib/school/results/typed-groups";
import { placesShown } from "@/lib/school/room/face";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { attemptsIn } from "@/lib/server/school/pupil/attempts";
import { absentFrom } from "@/lib/server/school/room/pupils";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { inTurns } from "@/lib/server/slices";
import { sourcesOf } from "./amendments";
import { gamePlacesIn } from "./game-places";
import { countedIn, marksIn } from "./room-marks";
import { teamsIn } from "./teams";

const UNANSWERED: Outcome = { kind: "unanswered" };

function keyOfGrade({ marks, rule, close, parts, reasons = [] }: Grade): string {
  return `${marks} ${rule} ${close} ${parts} ${reasons.map((one) => one.rule + one.close)}`;
}

/** Equal for outcomes of one question that are the same in every field. */
function keyOf(outcome: Outcome): string {
  if (!isResponse(outcome)) return outcome.kind + (outcome.comment ?? "");
  const { kind, cameLate, judged, grade, wording, typed, given, comment, lateChange } = outcome;
  const grades = keyOfGrade(judged) + (outcome.isRuled ? keyOfGrade(grade) : "");
  const rest = (given ?? comment ?? lateChange) && [
    given,
    comment,
    lateChange && keyOf(lateChange),
  ];
  return `${kind} ${cameLate} ${grades} ${rest ? JSON.stringify(rest) : ""} ${wording}\n${typed}`;
}

/** The different outcomes of one question, and the place of each pupil's among them. */
function distinctAmong(all: Outcome[]): { outcomes: Outcome[]; places: number[] } {
  const [outcomes, known] = [[] as Outcome[], new Map<string, number>()];
  const places = all.map((outcome) => {
    const key = keyOf(outcome);
    if (!known.has(key)) known.set(key, outcomes.push(outcome) - 1);
    return known.get(key) ?? -1;
  });
  return { outcomes, places };
}

/** Most of the work is in the questions. That reads nothing more, so it can be done bit by bit. */
type ReadResults = Omit<RoomResults, "questions"> & { questions: (() => QuestionResult)[] };

function readResults(db: Database, room: CurrentRoom, locale: Locale, now: number): ReadResults {
  const { state } = room;
  const t = translatorFor(locale);
  const activity = activityOf(state);
  const items = activity.items(state, locale);
  const attempts = countedIn(db, room, now);
  const marks = marksIn(db, room, now, attempts);
  const reached = marks.map(({ best }) => best && outcomesById(best));
  const columns = items.map(({ id }) => reached.map((own) => own?.get(id) ?? UNANSWERED));
  const distinct = columns.map(distinctAmong);
  // A team's answer counts once, however many get its marks.
  const answerers = new Map(
    marks.map(({ playerId, team }, at) => [team?.playerId ?? playerId, at]),
  );
  const countedAt = (at: number): Outcome[] =>
    [...answerers.values()].map((row) => columns[at]?.[row] ?? UNANSWERED);
  const paperVersions = printedVersionsOf(state.task);
  const sittings = paperVersions.length > 1 ? attemptsIn(db, room, now) : [];
  const letters = new Map(sittings.map((one) => [one.attemptId, one.paperVersion]));
  const pupils = marks.map(({ best, team, ...pupil }, at): PupilResult => {
    const places = distinct.map((column) => column.places[at] ?? -1);
    const isTeam = team?.playerId === pupil.playerId;
    return {
      ...pupil,
      best: best && { attemptId: best.attemptId, score: best.score, places },
      paperVersion: best && letters.get(best.attemptId),
      isErased: pupil.name === "",
      name: isTeam ? nameOfTeam(team, t) : pupil.name || t("marks.erased", { number: at + 1 }),
      ...(team && { team: { playerId: team.playerId, name: nameOfTeam(team, t) } }),
    };
  });

  const responses = attempts.flatMap(({ attemptId, playerId, script, outcomes }) =>
    outcomes.flatMap((response, step) => {
      const questionId = script.steps[step]?.questionId ?? "";
      return isResponse(response) ? { attemptId, playerId, questionId, response } : [];
    }),
  );
  const given = responses.filter(({ response }) => isAnswer(response));
  const byQuestion = collect(given, ({ questionId }) => questionId);
  const sources = room.ownerId === null ? [] : sourcesOf(db, room.ownerId, items);
  const isNearest = (id: string): boolean => state.game?.questions[id]?.isNearest ?? false;
  const questions = items.map((item, at) => () => ({
    ...item,
    ...countsOf(countedAt(at), activity.facts.isRound),
    place: at,
    number: printedNumberOf(paperVersions, at),
    isDropped: isDropped(state.rulings, item.id),
    groups: groupTyped(
      state.rulings,
      item.id,
      byQuestion.get(item.id) ?? [],
      rulesOf(item).isJudgedByPart ? item.parts.length : 0,
    ),
    breakdown: breakdownOf(item, countedAt(at)),
    outcomes: distinct[at]?.outcomes ?? [],
    // A guess that was nearest is no keyword, and a made-up question is in no quiz.
    source: isNearest(item.id) || !item.origin?.quizId ? undefined : sources[at],
    ...(isNearest(item.id) && { isNearest: true }),
  }));

  const late = responses.flatMap((one): LateAnswer[] => {
    const inTime = one.response;
    const response = inTime.lateChange ?? inTime;
    if (!response.cameLate) return [];
    const covers = lateReach(state.rulings, one, response.wording, !activity.facts.isRound);
    return [{ ...one, response, covers, ...(inTime.lateChange && { inTime }) }];
  });
  const attemptIds = new Set(attempts.map(({ attemptId }) => attemptId));
  return {
    roomId: room.id,
    version: room.version,
    name: room.name,
    className: room.className,
    heldAt: state.opensAt ?? room.createdAt,
    activity: activity.facts,
    isClosed: state.closedAt !== undefined,
    isReleased: state.isReleased,
    outOf: outOf(state),
    ranksShown: Math.min(placesShown(state), ROOM.mostPupils),
    questions,
    paperVersions,
    pupils,
    teams: teamsIn(db, room, t),
    gamePlaces: gamePlacesIn(db, room, pupils, t, now),
    hasExtraPoints: Boolean(state.game?.options.hasJokers || state.game?.options.countsSpeed),
    absent: absentFrom(db, room, pupils),
    removed: everySeatIn(db, room.id).flatMap(({ playerId, name, isRemoved }) =>
      isRemoved && name !== "" ? { playerId, name } : [],
    ),
    late,
    rulings: Object.values(state.rulings).filter(
      ({ covers, marks, counts, comment }) =>
        (covers.attemptId === undefined || attemptIds.has(covers.attemptId)) &&
        // Who was nearest is stored as a ruling, but is not the teacher's.
        (marks ?? counts ?? comment) !== undefined,
    ),
  };
}

/** With all rulings applied, and without the pupils whom the teacher removed. */
export function resultsOf(
  db: Database,
  room: CurrentRoom,
  locale: Locale,
  now: number,
): RoomResults {
  const read = readResults(db, room, locale, now);
  return { ...read, questions: read.questions.map((workOut) => workOut()) };
}

/** The same for a page, which asks after every ruling. Players are let in meanwhile. */
export async function seenResults(
  db: Database,
  room: CurrentRoom,
  locale: Locale,
  now: number,
): Promise<Seen<RoomResults>> {
  const start = performance.now();
  const read = readResults(db, room, locale, now);
  const questions = await inTurns(read.questions, start);
  return { version: room.version, view: { ...read, questions } };
}
