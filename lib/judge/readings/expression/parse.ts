import type { Algebra } from "@/lib/judge/verdict";
import { forLibrary } from "./notation";
import { numberOf } from "./term";
import type { Term } from "./term";

/** Letters that the library lacks: Greek ones, and those with primes or an index. */
const NAMED = /(?<!lo)[\p{L}](?:'+|_\(\w+\)|_\d+|_[a-z])|(?![πa-z])\p{L}/giu;
/** The library takes a number after this letter as part of its name. */
const STAND_IN = "Q_";
/** After factorials have been written out. The library takes about 0.1 ms for a character. */
const LONGEST_SIDE = 240;
const KNOWN_SIGNS = /^[\w\s.+\-*/^()[\]{}π]+$/;

/** A minus before a bracketed number belongs to the number. */
function productOf(parts: Term[]): Term {
  const [first, second] = parts;
  const isNegated =
    parts.length === 2 && first && numberOf(first) === -1 && second?.kind === "number";
  return isNegated ? { ...second, above: -second.above } : { kind: "product", parts };
}

function termOf(node: unknown, kas: Algebra, names: string[]): Term {
  const of = (part: unknown): Term => termOf(part, kas, names);
  if (node instanceof kas.Rational) return { kind: "number", above: node.n, below: node.d };
  if (node instanceof kas.Float) return { kind: "number", above: node.n, below: 1 };
  if (node instanceof kas.Const) return { kind: "constant", name: node.symbol };
  if (node instanceof kas.Var) {
    const named = node.subscript instanceof kas.Int ? names[node.subscript.n] : undefined;
    return { kind: "letter", name: named ?? node.symbol };
  }
  if (node instanceof kas.Add) return { kind: "sum", parts: node.terms.map(of) };
  if (node instanceof kas.Mul) return productOf(node.terms.map(of));
  if (node instanceof kas.Pow) return { kind: "power", parts: [of(node.base), of(node.exp)] };
  if (node instanceof kas.Trig) return { kind: "call", name: node.type, parts: [of(node.arg)] };
  if (node instanceof kas.Abs) return { kind: "call", name: "abs", parts: [of(node.arg)] };
  if (node instanceof kas.Log)
    return { kind: "call", name: "log", parts: [of(node.power), of(node.base)] };
  return { kind: "number", above: NaN, below: 1 };
}

/** Parses text that has no sign of comparison. Nothing in it is ever run as code. */
export function parseTerm(side: string, algebra: () => Algebra): Term | undefined {
  const names: string[] = [];
  const text = forLibrary(side).replace(
    NAMED,
    (name) => `(${STAND_IN}${names.push(name.replace(/[()]/g, "")) - 1})`,
  );
  if (text.replaceAll(" ", "").length > LONGEST_SIDE) return undefined;
  if (!KNOWN_SIGNS.test(text) || /\d\.?\s+\d|\.\d*\./.test(text)) return undefined;
  const kas = algebra();
  const { parsed, expr } = kas.parse(text);
  return parsed ? termOf(expr, kas, names) : undefined;
}
