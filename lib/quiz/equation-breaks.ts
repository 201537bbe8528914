const EQUATION = /\\ce ?\{((?:[^{}]|\{[^{}]*\})*)\}/g;
/** A plus or an arrow between spaces. An arrow may have conditions above and below it. */
const JOINT = /\s+(\+|(?:<-->|<=>>|<<=>|<=>|<->|->|<-)(?:\[[^\]]*\]){0,2})\s+/;
/** An operator that takes no room. */
const BREAK = '\\mathclose{\\char"2063}';

function isBalanced(text: string): boolean {
  const count = (signs: RegExp): number => text.match(signs)?.length ?? 0;
  return count(/[{([]/g) === count(/[})\]]/g) && count(/\$/g) % 2 === 0;
}

/**
 * Maths wraps only at its outermost operators, and `\ce` makes one group of a chemical equation.
 * This sets each species by itself, so that a long equation wraps instead of shrinking.
 */
export function withEquationBreaks(tex: string): string {
  return tex.replace(EQUATION, (whole, equation: string, at: number) => {
    const pieces = equation.trim().split(JOINT);
    // As the argument of a command or an index, it must stay one group.
    const isArgument = /(\\[a-z]+|[_^}])\s*$/i.test(tex.slice(0, at));
    if (pieces.length === 1 || isArgument || !pieces.every(isBalanced)) return whole;
    const set = (piece: string, place: number): string => {
      if (place % 2 === 0) return `\\ce{${piece}}`;
      return piece === "+" ? piece : `\\ce{${piece}}${BREAK}`;
    };
    return pieces.map(set).join("");
  });
}
