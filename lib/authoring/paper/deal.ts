import { seededRandom, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import type { Question } from "@/lib/quiz/quiz";
import { foldText } from "@/lib/quiz/text";
import { keyOf, rulesOf } from "@/lib/quiz/types/types";
import { rangeWithin, VERSIONS } from "./options";
import type { PaperOptions } from "./options";
import type { HowRead } from "./readings";

export interface PaperQuiz {
  id: string;
  name: string;
  language: string;
  questions: Question[];
}

interface Picked extends Question {
  quiz: Omit<PaperQuiz, "questions">;
}

export interface PrintedQuestion extends Picked, HowRead {
  number: number;
  /** The choices, items or answers to pair, as dealt. Empty when the pupil is offered none. */
  choices: string[];
}

export interface Version {
  /** Undefined when the paper has only one version. */
  letter: string | undefined;
  questions: PrintedQuestion[];
}

/** A generator seeded by a hash (FNV-1a) of `purpose`, so editing one question moves no other. */
function randomFor(...purpose: (string | number)[]): Random {
  const mix = (hash: number, character: string): number =>
    Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return seededRandom(Array.from(purpose.join("/")).reduce(mix, 0x811c9dc5));
}

/** Draws `count` questions at random, and keeps the quizzes' order. Duplicates count as one. */
function draw(all: Picked[], { count, seed }: PaperOptions): Picked[] {
  const wording = (question: Picked): string =>
    [foldText(question.text), foldText(keyOf(question)), question.picture?.hash].join("\n");
  const lots = [...new Map(all.map((question) => [wording(question), question])).values()]
    .map((question) => ({ question, lot: randomFor(seed, question.id)() }))
    .sort((one, other) => one.lot - other.lot);
  const drawn = new Set(lots.slice(0, count).map(({ question }) => question));
  return all.filter((question) => drawn.has(question));
}

/** `count` orders of the questions, starting with the given one. They all differ where possible. */
function ordersOf(questions: Picked[], count: number, random: Random): Picked[][] {
  const possible = questions.length > 2 ? count : questions.length;
  const orders = [questions];
  while (orders.length < count) {
    const order = shuffled(questions, random);
    const isNew = orders.every((earlier) => earlier.some((one, place) => one !== order[place]));
    if (isNew || orders.length >= possible) orders.push(order);
  }
  return orders;
}

const MOST_DEALS = 30;

/** What a question offers in each of `count` versions. */
function dealsOf(question: Picked, count: number, { choices, seed }: PaperOptions): string[][] {
  const rules = rulesOf(question);
  const deal = (choices && rules.offer) || rules.deal;
  const deals: string[][] = [];
  for (let version = 0; version < count; version += 1) {
    const random = randomFor(seed, version, question.id);
    // Where the order is all that there is to copy, a neighbour's version must have another.
    const tries = rules.input === "picked" && version > 0 ? MOST_DEALS : 1;
    const lastUse = (dealt: string[]): number =>
      deals.findLastIndex((earlier) => earlier.every((text, at) => text === dealt[at]));
    let best = deal(question, random);
    for (let tried = 1; tried < tries && lastUse(best) >= 0; tried += 1) {
      const next = deal(question, random);
      if (lastUse(next) < lastUse(best)) best = next;
    }
    deals.push(best);
  }
  return deals;
}

/** The same quizzes and options always give the same versions, which hold the same questions. */
export function dealVersions(quizzes: PaperQuiz[], options: PaperOptions): Version[] {
  const { sheet, pick, seed } = options;
  const all = quizzes.flatMap(({ id, name, language, questions }) =>
    questions.map((question) => ({ ...question, quiz: { id, name, language } })),
  );
  const [first, last] = pick === "range" ? rangeWithin(options, all.length) : [1, all.length];
  const picked = pick === "random" ? draw(all, options) : all.slice(first - 1, last);
  const count = sheet === "test" ? options.versions : 1;
  // A range keeps its question numbers, unless there are several versions, which are shuffled.
  const start = count === 1 ? first : 1;
  const deals = new Map(picked.map((question) => [question, dealsOf(question, count, options)]));
  return ordersOf(picked, count, randomFor(seed)).map((order, version) => ({
    letter: count > 1 ? VERSIONS[version] : undefined,
    questions: order.map((question, place) => ({
      ...question,
      number: start + place,
      choices: deals.get(question)?.[version] ?? [],
    })),
  }));
}
