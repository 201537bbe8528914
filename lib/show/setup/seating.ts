import { ageFrom, problemWithAge } from "@/lib/family/household/details";
import { usualHelps } from "@/lib/family/household/member";
import type { Help } from "@/lib/family/household/member";
import { localeForTag } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { foldText, tidyLine } from "@/lib/quiz/text";
import { freshCount } from "./freshness";
import type { Regular } from "./freshness";
import { EASY_PACK_ID } from "./general";
import type { OfferedQuiz } from "./offered-quiz";
import { SHOW } from "./plan";
import type { Contender } from "./plan";
import { usualQuizId } from "./usual-plan";

/** What has been typed or chosen for a seat. The rest follows from who sits there. */
export interface SeatChoices {
  name: string;
  occupation?: string;
  quizId?: string;
  /** The first contender's subject, for a later one who has no subject of their own. */
  suggestedQuizId?: string;
  age?: string;
  helps?: Help[];
  /** Null for the same as everybody else. */
  language?: Locale | null;
}

/** A seat as set-up shows it. */
export interface FilledSeat {
  regular: Regular | undefined;
  name: string;
  occupation: string;
  quizId: string;
  generalQuizId: string;
  age: string;
  helps: Help[];
  language: Locale | null;
}

export interface Scene {
  quizzes: OfferedQuiz[];
  regulars: Regular[];
  locale: string;
  generalQuizId: string;
  /** The special subject that "Play this" was pressed on. */
  wantedQuizId?: string;
}

const OLDEST_FOR_EASY_PACK = 9;

function regularNamed(name: string, regulars: Regular[]): Regular | undefined {
  return regulars.find((regular) => foldText(regular.name) === foldText(tidyLine(name)));
}

function subjectFor(choices: SeatChoices, age: number | null, scene: Scene): string {
  const { quizzes, regulars, locale } = scene;
  const regular = regularNamed(choices.name, regulars);
  const offered = (quizId?: string): OfferedQuiz | undefined =>
    quizzes.find(({ id }) => id === quizId);
  const isFresh = (quiz: OfferedQuiz): boolean =>
    freshCount(quiz, quizzes, regular) >= Math.min(SHOW.comfortableShare, quiz.questionCount / 2);
  const isYoung = age !== null && age <= OLDEST_FOR_EASY_PACK;
  const easy = isYoung ? offered(EASY_PACK_ID) : undefined;
  // A newly given age that calls for the easy pack overrides the player's last subject.
  const latest = easy && age !== regular?.age ? undefined : offered(regular?.preferences.quizId);
  if (latest && isFresh(latest)) return latest.id;
  if (easy) return easy.id;
  const suggested = offered(choices.suggestedQuizId);
  if (suggested && isFresh(suggested)) return suggested.id;
  const language = choices.language ?? regular?.preferences.language ?? locale;
  const fresh = quizzes.filter((quiz) => quiz.questionCount > 0 && isFresh(quiz));
  return usualQuizId(fresh.length > 0 ? fresh : quizzes, "special", language);
}

/** A contender's general quiz. A starter pack, unlike an author's quiz, follows their language. */
function generalFor(helps: Help[], language: Locale | null, scene: Scene): string {
  const { quizzes, generalQuizId } = scene;
  if (helps.includes("easier") && quizzes.some(({ id }) => id === EASY_PACK_ID)) {
    return EASY_PACK_ID;
  }
  const shared = quizzes.find(({ id }) => id === generalQuizId);
  return language && shared?.isPack && localeForTag(shared.language) !== language
    ? usualQuizId(quizzes, "general", language)
    : generalQuizId;
}

export function fillSeat(choices: SeatChoices, scene: Scene): FilledSeat {
  const regular = regularNamed(choices.name, scene.regulars);
  const { preferences = {} } = regular ?? {};
  const typedAge = choices.age ?? String(regular?.age ?? "");
  const age = problemWithAge(ageFrom(typedAge)) ? null : ageFrom(typedAge);
  const helps =
    choices.helps ?? usualHelps({ age, preferences: choices.age === undefined ? preferences : {} });
  const language = (choices.language === undefined ? preferences : choices).language ?? null;
  return {
    regular,
    name: choices.name,
    occupation: choices.occupation ?? preferences.occupation ?? "",
    quizId: choices.quizId ?? scene.wantedQuizId ?? subjectFor(choices, age, scene),
    generalQuizId: generalFor(helps, language, scene),
    age: typedAge,
    helps,
    language,
  };
}

/** One player's age and helps must not pass to whoever is typed in over their name. */
export function renamed(choices: SeatChoices, name: string, regulars: Regular[]): SeatChoices {
  const before = regularNamed(choices.name, regulars);
  if (!before || before === regularNamed(name, regulars)) return { ...choices, name };
  return { name, quizId: choices.quizId, suggestedQuizId: choices.suggestedQuizId };
}

/** Seats a player in the first free chair or a new one, if there is room, or unseats them. */
export function toggleSeated(seats: SeatChoices[], regular: Regular): SeatChoices[] {
  const others = seats.filter(({ name }) => !regularNamed(name, [regular]));
  if (others.length < seats.length) return others.length > 0 ? others : [{ name: "" }];
  const free = seats.findIndex(({ name }) => tidyLine(name) === "");
  if (free >= 0) return seats.with(free, { ...seats[free], name: regular.name });
  return seats.length < SHOW.mostContenders ? [...seats, { name: regular.name }] : seats;
}

export function contenderOf(seat: FilledSeat, guestName: string, scene: Scene): Contender {
  const { quizId, generalQuizId, helps, language } = seat;
  const name = tidyLine(seat.name);
  return {
    name: name || guestName,
    occupation: tidyLine(seat.occupation),
    quizId,
    helps,
    age: ageFrom(seat.age),
    language,
    ...(generalQuizId !== scene.generalQuizId && { generalQuizId }),
    ...(name === "" && { isGuest: true }),
  };
}

/** An earlier game's contender, back in the same seat. */
export function seatAgain(contender: Contender, quizzes: OfferedQuiz[]): SeatChoices {
  const { name, isGuest, occupation, quizId, generalQuizId, helps = [] } = contender;
  const own = quizzes.find(({ id }) => id === generalQuizId && id !== EASY_PACK_ID);
  const language = own && localeForTag(own.language);
  return { name: isGuest ? "" : name, occupation, quizId, helps, language };
}
