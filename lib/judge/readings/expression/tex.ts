import type { Clause, Statement } from "./statement";
import { factorsOf, numberOf, raisingOf, whole } from "./term";
import type { Term } from "./term";

const bracketed = (tex: string): string => String.raw`\left(${tex}\right)`;

function digitsOf(value: number): string {
  return String(value)
    .replace("Infinity", String.raw`\infty`)
    .replace(/e\+?(.*)/, String.raw`\times 10^{$1}`);
}

function rowOf(factors: Term[]): string {
  const texts = factors.map((factor, at) => {
    const tex = texOf(factor);
    if (factors.length > 1 && (factor.kind === "sum" || (at > 0 && tex.startsWith("-"))))
      return bracketed(tex);
    return at > 0 && /^\{?\d/.test(tex) ? String.raw`\times ${tex}` : tex;
  });
  return texts.join(" ") || "1";
}

function productOf(term: Term): string {
  const [above, below]: [Term[], Term[]] = [[], []];
  let sign = 1;
  for (const factor of factorsOf(term)) {
    const [base, exponent] = raisingOf(factor);
    if (factor.kind === "number") {
      const [isLeading, size] = [
        above.every(({ kind }) => kind !== "number"),
        Math.abs(factor.above),
      ];
      sign *= factor.above < 0 ? -1 : 1;
      if (size !== 1) above.splice(isLeading ? 0 : above.length, 0, whole(size));
      if (factor.below !== 1) below.push(whole(factor.below));
    } else if (
      exponent < 0 &&
      term.kind === "product" &&
      Number.isInteger(exponent) &&
      numberOf(base) !== 10
    )
      below.push(exponent === -1 ? base : { kind: "power", parts: [base, whole(-exponent)] });
    else above.push(factor);
  }
  const row =
    sign < 0 && below.length === 0 && above[0]?.kind === "sum" && above.length === 1
      ? bracketed(rowOf(above))
      : rowOf(above);
  return (
    (sign < 0 ? "-" : "") + (below.length > 0 ? String.raw`\frac{${row}}{${rowOf(below)}}` : row)
  );
}

function texOf(term: Term): string {
  switch (term.kind) {
    case "number":
      return term.below === 1 ? digitsOf(term.above) : productOf(term);
    case "letter":
      return term.name.replace(/([_^])(-?\w+)/g, "$1{$2}");
    case "constant":
      return term.name === "e" ? "e" : String.raw`\pi`;
    case "sum":
      return term.parts
        .map(texOf)
        .reduce((all, tex) => (tex.startsWith("-") ? all + tex : `${all}+${tex}`));
    case "product":
      return productOf(term);
    case "power": {
      const [base, exponent] = term.parts;
      if (numberOf(exponent) === 0.5) return String.raw`\sqrt{${texOf(base)}}`;
      if (numberOf(exponent) === -0.5) return String.raw`\frac{1}{\sqrt{${texOf(base)}}}`;
      if (numberOf(exponent) === -1 && base.kind === "sum")
        return String.raw`\frac{1}{${texOf(base)}}`;
      const isAtom =
        "name" in base
          ? base.kind !== "call"
          : base.kind === "number" && base.below === 1 && base.above >= 0;
      return `{${isAtom ? texOf(base) : bracketed(texOf(base))}}^{${texOf(exponent)}}`;
    }
    case "call": {
      const [inside = "", base] = term.parts.map(texOf);
      if (term.name === "abs") return String.raw`\left|${inside}\right|`;
      const name = base === "e" ? "ln" : term.name;
      const index = base && base !== "e" && base !== "10" ? `_{${base}}` : "";
      return String.raw`\operatorname{${name}}${index}${bracketed(inside)}`;
    }
  }
}

function clauseOf({ terms, signs, brackets }: Clause): string {
  const texts = terms.map(texOf);
  if (brackets) return String.raw`\left${brackets[0]}${texts.join(", ")}\right${brackets[1]}`;
  return texts.map((tex, at) => tex + (signs[at] ?? "")).join(" ");
}

/** The statement as it was understood, for a player to check before sending it. */
export function statementTex({ clauses }: Statement): string {
  return clauses.map(clauseOf).join(String.raw`,\quad `);
}
