import { seededRandom } from "@/lib/common/random";
import { OP_NAMES } from "./notation";
import { dealSumsOf, LEVELS } from "./sums";
import type { Level, Op, Sum } from "./sums";
import { dealTables, TABLES } from "./tables";

export const SHEET_LEVELS: readonly Level[] = [1, 2, 3, 4, 5];
export const SHEET_COUNTS: readonly number[] = [10, 20, 30, 40, 60];
export const SHEET_SEEDS = 1_000_000;

export type Topic = { level: Level; ops: Op[] } | { tables: number[] };

export interface Worksheet {
  topic: Topic;
  count: number;
  hasKey: boolean;
  seed: number;
}

export type SheetOption = "level" | "kinds" | "tables" | "count" | "key" | "seed";
export type SheetQuery = Partial<Record<SheetOption, string | string[]>>;

export function wholeLevel(level: Level): Topic {
  return { level, ops: [...LEVELS[level].ops] };
}

/** The sheet that an address asks for. An option that makes no sense is named in `unread`. */
export function readWorksheet(
  query: SheetQuery,
  spareSeed: number,
): { sheet: Worksheet; unread: SheetOption[] } {
  const unread: SheetOption[] = [];
  function read<Value>(
    option: SheetOption,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    if (query[option] === undefined) return undefined;
    const value = parse(String(query[option]));
    if (value === undefined) unread.push(option);
    return value;
  }
  function oneOf<Value>(values: readonly Value[]): (text: string) => Value | undefined {
    return (text) => values.find((value) => String(value) === text);
  }
  function someOf<Value>(values: readonly Value[], nameOf: (value: Value) => string) {
    return (text: string): Value[] | undefined => {
      const names = new Set(text.split(","));
      const named = values.filter((value) => names.has(nameOf(value)));
      return named.length === names.size ? named : undefined;
    };
  }

  const level = read("level", oneOf(SHEET_LEVELS)) ?? 2;
  const allOps = [...LEVELS[level].ops];
  const readKinds = someOf(allOps, (op) => OP_NAMES[op]);
  const tables = read("tables", someOf(TABLES, String));
  const isSeed = (text: string): boolean => /^\d+$/.test(text) && Number(text) < SHEET_SEEDS;
  const sheet = {
    topic: tables ? { tables } : { level, ops: read("kinds", readKinds) ?? allOps },
    count: read("count", oneOf(SHEET_COUNTS)) ?? (level === 1 ? 10 : 20),
    hasKey: read("key", oneOf(["yes", "no"])) !== "no",
    seed: read("seed", (text) => (isSeed(text) ? Number(text) : undefined)) ?? spareSeed,
  };
  return { sheet, unread };
}

export function worksheetAddress({ topic, count, hasKey, seed }: Worksheet): string {
  const about =
    "tables" in topic
      ? `tables=${topic.tables.join()}`
      : `level=${topic.level}&kinds=${topic.ops.map((op) => OP_NAMES[op]).join()}`;
  return `/spacemaths/worksheet?${about}&count=${count}&key=${hasKey ? "yes" : "no"}&seed=${seed}`;
}

/** With counters or room for working, ten sums fit a page. Every sheet has a multiple of ten. */
const ROOMY_PAGE = 10;

/** How many sums a page holds. Those that need no room all fit on one. */
export function sumsPerPage({ topic, count }: Worksheet): number {
  return "level" in topic && topic.level !== 2 ? ROOMY_PAGE : count;
}

export function sumsOn({ topic, count, seed }: Worksheet): Sum[] {
  const random = seededRandom(seed);
  return "tables" in topic
    ? dealTables(topic.tables, count, random)
    : dealSumsOf(topic.level, topic.ops, count, random);
}

const ALL_OPS = Object.keys(OP_NAMES) as Op[];

function bitsOf<Value>(all: readonly Value[], some: Value[]): number {
  return all.reduce((bits, value, at) => (some.includes(value) ? bits + 2 ** at : bits), 0);
}

function among<Value>(all: readonly Value[], bits: number): Value[] {
  return all.filter((_, at) => bits & (2 ** at));
}

/** A code for all that decides the sums: level (0 for tables), kinds or tables, count and seed. */
export function sheetNumber({ topic, count, seed }: Worksheet): string {
  const about =
    "tables" in topic
      ? [0, bitsOf(TABLES, topic.tables)]
      : [topic.level, bitsOf(ALL_OPS, topic.ops)];
  return [...about, count, seed].join("-");
}

/** The sheet that a typed `sheetNumber` stands for, with its answer key. */
export function sheetNumbered(typed: string): Worksheet | undefined {
  const parts = typed.match(/\d+/g) ?? [];
  const [level, bits, count, seed] = parts;
  const kinds = among(ALL_OPS, Number(bits)).map((op) => OP_NAMES[op]);
  const about =
    level === "0" ? { tables: among(TABLES, Number(bits)).join() } : { level, kinds: kinds.join() };
  const { sheet } = readWorksheet({ ...about, count, seed }, 0);
  return sheetNumber(sheet) === parts.join("-") ? sheet : undefined;
}
