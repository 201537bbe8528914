import { seededRandom } from "@/lib/game/random";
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

export function sumsOn({ topic, count, seed }: Worksheet): Sum[] {
  const random = seededRandom(seed);
  return "tables" in topic
    ? dealTables(topic.tables, count, random)
    : dealSumsOf(topic.level, topic.ops, count, random);
}
