/** Parsed algebra. A difference is a sum, and a quotient or a root is a power. */
export type Term =
  | { kind: "number"; above: number; below: number }
  | { kind: "letter" | "constant"; name: string }
  | { kind: "sum" | "product"; parts: Term[] }
  | { kind: "power"; parts: [base: Term, exponent: Term] }
  | { kind: "call"; name: string; parts: Term[] };

function partsOf(term: Term): Term[] {
  return "parts" in term ? term.parts : [];
}

/** The term and everything inside it. */
export function termsIn(term: Term, found: Term[] = []): Term[] {
  found.push(term);
  for (const part of partsOf(term)) termsIn(part, found);
  return found;
}

/** With repeats. */
export function lettersIn(...terms: Term[]): string[] {
  return terms
    .flatMap((term) => termsIn(term))
    .flatMap((one) => (one.kind === "letter" ? one.name : []));
}

/** NaN for anything but a plain number or fraction. */
export function numberOf(term: Term): number {
  return term.kind === "number" ? term.above / term.below : NaN;
}

export function whole(above: number): Term {
  return { kind: "number", above, below: 1 };
}

export function difference(left: Term, right: Term): Term {
  return { kind: "sum", parts: [left, { kind: "product", parts: [whole(-1), right] }] };
}

/** What is added, with brackets that change nothing taken away. */
export function addendsOf(term: Term): Term[] {
  return term.kind === "sum" ? term.parts.flatMap(addendsOf) : [term];
}

export function factorsOf(term: Term): Term[] {
  return term.kind === "product" ? term.parts.flatMap(factorsOf) : [term];
}

/** A factor's base and exponent. The exponent is NaN unless it is a plain number. */
export function raisingOf(term: Term): [base: Term, exponent: number] {
  return term.kind === "power" ? [term.parts[0], numberOf(term.parts[1])] : [term, 1];
}
