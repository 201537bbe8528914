import type { Context } from "@/lib/judge/readings/reader";
import { evaluate } from "./evaluate";
import { statementIn } from "./statement";

/** The value of a text such as 9π or 2√3. It is undefined if the text has a letter in it. */
export function constantIn(text: string, context: Context): number | undefined {
  const [clause, ...more] = statementIn(text, context, "")?.clauses ?? [];
  const [term, ...others] = clause?.terms ?? [];
  const [value] = term && more.length + others.length === 0 ? evaluate(term, {}) : [NaN];
  return Number.isFinite(value) ? value : undefined;
}
