import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { numberAnswers } from "./numbers";
import type { Accepted } from "./numbers";
import { option, withCapitals } from "./tool-question";
import type { Answers } from "./tool-question";

/** A comparison that a rule of QTI 1.2 makes, with what the rule gives. */
interface Test {
  /** The element's name, such as `varequal`. */
  kind: string;
  /** The response that it looks at. */
  of: string;
  value: string;
  attributes: XmlElement["attributes"];
}

/** One rule of an item's marking. */
export interface Rule {
  credit: number;
  /** The options or texts that meet it. */
  values: Test[];
  bounds: Test[];
  feedback: string[];
}

/** The outermost elements with such a name, but for those that are negated. */
export function named(element: XmlElement | undefined, name: RegExp): XmlElement[] {
  return childrenOf(element).flatMap((child) => {
    if (child.name === "not") return [];
    return name.test(child.name) ? child : named(child, name);
  });
}

export function rulesIn(item: XmlElement): Rule[] {
  return descendantsOf(item, "respcondition").map(ruleOf);
}

function ruleOf(condition: XmlElement): Rule {
  const tests = (name: RegExp): Test[] =>
    named(childAt(condition, "conditionvar"), name)
      .map((each) => ({
        kind: each.name,
        of: each.attributes.respident ?? "",
        value: textOf(each).trim(),
        attributes: each.attributes,
      }))
      .filter(({ value }) => value !== "");
  const feedback = childrenOf(condition, "displayfeedback").map(
    ({ attributes }) => attributes.linkrefid ?? "",
  );
  const scores = childrenOf(condition, "setvar").map(scoreOf);
  // Blackboard often gives no score, and only calls the condition or its feedback "correct".
  const isCalledRight = [condition.attributes.title, ...feedback].some((name) =>
    /^(correct|right)$/i.test(name ?? ""),
  );
  return {
    credit: scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : +isCalledRight,
    values: tests(/^var(equal|substring|subset)$/),
    bounds: tests(/^var[gl]te?$/),
    feedback,
  };
}

function scoreOf(setvar: XmlElement): number {
  const { action = "", varname = "" } = setvar.attributes;
  const written = textOf(setvar).trim();
  if (/subtract/i.test(action) || /incorrect/i.test(varname)) return 0;
  return /\.max$|^true$/i.test(written) ? 100 : parseFloat(written) || 0;
}

/** The rules that give credit, by the response that they look at, with only their tests of it. */
export function creditedByResponse(rules: Rule[]): Map<string, Rule[]> {
  const found = new Map<string, Rule[]>();
  for (const rule of rules.filter(({ credit }) => credit > 0)) {
    const own = new Map<string, Rule>();
    for (const side of ["values", "bounds"] as const) {
      for (const test of rule[side]) {
        const part = own.get(test.of) ?? { ...rule, values: [], bounds: [] };
        part[side].push(test);
        own.set(test.of, part);
      }
    }
    for (const [name, part] of own) {
      if (!found.get(name)?.push(part)) found.set(name, [part]);
    }
  }
  return found;
}

/** The best credit that each value earns. */
export function creditsIn(rules: Rule[]): Map<string | undefined, number> {
  const credits = new Map<string | undefined, number>();
  for (const { values, credit } of rules) {
    for (const { value } of values) credits.set(value, Math.max(credit, credits.get(value) ?? 0));
  }
  return credits;
}

function acceptedBy({ values, bounds, credit }: Rule): Accepted[] {
  // Canvas writes the number 10 as 10.0.
  const numberOf = (test: Test | undefined): string | undefined => test?.value.replace(/\.0+$/, "");
  const [lower, upper] = ["varg", "varl"].map((side) =>
    bounds.filter(({ kind }) => kind.startsWith(side)),
  );
  const ranges = Array.from(
    { length: Math.max(lower?.length ?? 0, upper?.length ?? 0) },
    (_, at): Accepted => ({
      least: numberOf(lower?.[at]),
      most: numberOf(upper?.[at]),
      isOpen: [lower?.[at], upper?.[at]].some((end) => end?.kind.endsWith("t")),
      credit,
    }),
  );
  const exact = values.map((test) => ({ value: numberOf(test), credit }));
  return exact.length === 1 && ranges.length === 1
    ? [{ ...ranges[0], ...exact[0], credit }]
    : [...exact, ...ranges];
}

/** What these rules accept in a field. */
export function typedBy(rules: Rule[]): Answers {
  const credited = rules.filter(({ credit }) => credit > 0);
  if (credited.some(({ bounds }) => bounds.length > 0))
    return numberAnswers(credited.flatMap(acceptedBy));
  const options = credited.flatMap(({ values, credit }) =>
    values.map(({ value }) => option(value, credit)),
  );
  const tests = credited.flatMap(({ values }) => values);
  const isCased =
    tests.length > 0 && tests.every((test) => /^yes$/i.test(test.attributes.case ?? ""));
  return withCapitals({ way: "type", options }, isCased);
}
