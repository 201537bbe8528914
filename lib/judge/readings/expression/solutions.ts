import { isEqual } from "./evaluate";
import { isInequality, subjectOf } from "./statement";
import type { Clause, Statement } from "./statement";
import { lettersIn, numberOf } from "./term";
import type { Term } from "./term";

/** What a statement says that its unknowns are. Each row is one value, or one point. */
export interface Solutions {
  /** The unknowns, if it names them. */
  names: string[];
  rows: Term[][];
}

interface Given {
  name?: string;
  terms: Term[];
}

/** A chain such as "x = 6/2 = 3" gives its last step, if its other steps are true. */
function givenIn(clause: Clause, model: Solutions | undefined): Given | undefined {
  const { terms, signs } = clause;
  if (signs.length === 0) return { terms };
  const isNameless = model?.names.length === 0;
  const isModelLetter = (name: string): boolean =>
    lettersIn(...(model?.rows.flat() ?? [])).includes(name);
  const subject = subjectOf(clause, model?.names);
  const name = isNameless && subject !== undefined && isModelLetter(subject) ? undefined : subject;
  const steps = terms.filter((term) => term.kind !== "letter" || term.name !== name);
  const last = steps.at(-1);
  if (!last || !steps.every((step) => step === last || isEqual(step, last))) return undefined;
  return name !== undefined || isNameless ? { name, terms: [last] } : undefined;
}

/** Undefined for an inequality, or for an equation that is not solved. `model` is the author's. */
export function solutionsIn(statement: Statement, model?: Solutions): Solutions | undefined {
  const isInterval = ({ brackets, terms }: Clause): boolean =>
    /[[\]]/.test(brackets ?? "") || terms.some((term) => Math.abs(numberOf(term)) === Infinity);
  if (isInequality(statement) || statement.clauses.some(isInterval)) return undefined;
  const given = statement.clauses.flatMap((clause) => givenIn(clause, model) ?? []);
  if (given.length < statement.clauses.length) return undefined;
  const named = given.map(({ name }) =>
    name?.replace(/(?<=.)(_\d)$/, (index) => (given.length > 1 ? "" : index)),
  );
  const names = [...new Set(named.flatMap((name) => name ?? []))].sort();
  const values = given.flatMap(({ terms }) => terms);
  if (given.some(({ terms }) => terms.length > 1))
    return { names, rows: given.map(({ terms }) => terms) };

  if (names.length > 1) {
    const columns = names.map((name) => values.filter((_, at) => named[at] === name));
    const rows = (columns[0] ?? []).map((_, row) => columns.flatMap((column) => column[row] ?? []));
    return rows.flat().length === values.length ? { names, rows } : undefined;
  }
  const width = names.length === 0 ? (model?.rows[0]?.length ?? 1) : 1;
  const count = Math.ceil(values.length / width);
  return {
    names,
    rows: Array.from({ length: count }, (_, row) => values.slice(row * width, (row + 1) * width)),
  };
}
