import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { numberAnswers, numberIn, writtenNumber } from "./numbers";
import type { Accepted } from "./numbers";
import { named } from "./qti-rules";
import { typed, withCapitals } from "./tool-question";
import type { Answers } from "./tool-question";

/** What an item of QTI 2 says is right for one of its responses. */
export interface Key {
  right: string[];
  isMultiple: boolean;
  isCased: boolean;
  /** The comparisons of this response in the rules that give marks. */
  tests: XmlElement[];
}

const TEST = /^(stringMatch|match|equal|equalRounded|[gl]te?)$/;

function valuesIn(element: XmlElement | undefined, name: string): string[] {
  return childrenOf(element, name).map((value) => textOf(value).trim());
}

function givesMarks(outcome: XmlElement): boolean {
  const values = descendantsOf(outcome, "baseValue");
  return (
    /score/i.test(outcome.attributes.identifier ?? "") &&
    (values.length === 0 || values.some((value) => Number(textOf(value)) > 0))
  );
}

function testsIn(element: XmlElement | undefined): XmlElement[] {
  return childrenOf(element).flatMap((child) => {
    const isRule = /^response(Else)?If$/.test(child.name);
    const [condition] = childrenOf(child);
    const isCredited = isRule && childrenOf(child, "setOutcomeValue").some(givesMarks);
    const own = isCredited && condition ? named({ ...child, children: [condition] }, TEST) : [];
    return own.concat(testsIn(child));
  });
}

export function keyFor(item: XmlElement, interaction: XmlElement): Key {
  const name = interaction.attributes.responseIdentifier;
  const declaration = childrenOf(item, "responseDeclaration").find(
    ({ attributes }) => attributes.identifier === name,
  );
  const tests = testsIn(childAt(item, "responseProcessing")).filter(
    (test) => childAt(test, "variable")?.attributes.identifier === name,
  );
  const isMultiple = declaration?.attributes.cardinality === "multiple";
  const stated = valuesIn(childAt(declaration, "correctResponse"), "value");
  const entries = descendantsOf(declaration, "mapEntry").map(({ attributes }) => attributes);
  const credited = entries.filter(({ mappedValue }) => Number(mappedValue) > 0);
  const best = credited.reduce((most, entry) => Math.max(most, Number(entry.mappedValue)), 0);
  // Of several that must all be given, each has its own share of the marks.
  const mapped = isMultiple
    ? credited.filter(() => stated.length === 0)
    : credited.filter(({ mappedValue }) => Number(mappedValue) === best);
  const declared = stated.concat(mapped.map(({ mapKey = "" }) => mapKey.trim()));
  // Items converted from QTI 1 name their answers only in the rules.
  const scored = tests
    .filter((test) => /match|equal/i.test(test.name))
    .flatMap((test) => valuesIn(test, "baseValue"));
  const cased = [...mapped, ...tests.map(({ attributes }) => attributes)];
  const right = declared.length > 0 ? declared : scored;
  return {
    right: declaration?.attributes.cardinality === "ordered" ? right : [...new Set(right)],
    isMultiple,
    isCased: cased.some(({ caseSensitive }) => caseSensitive === "true"),
    tests,
  };
}

/** What a comparison allows round a value. A relative tolerance is a percentage. */
function spreadIn({ name, attributes }: XmlElement, value: string): Partial<Accepted> {
  const { toleranceMode, tolerance = "", roundingMode, figures } = attributes;
  const number = numberIn(value);
  if (name === "equalRounded") {
    const lead = Math.floor(Math.log10(Math.abs(number) || 1)) + 1;
    const place = (roundingMode === "decimalPlaces" ? 0 : lead) - Number(figures);
    return { margin: writtenNumber(10 ** place / 2) };
  }
  if (toleranceMode !== "absolute" && toleranceMode !== "relative") return {};
  const [below = "", above = below] = tolerance.trim().split(/\s+/);
  const isRelative = toleranceMode === "relative";
  if (below === above) return { margin: below + (isRelative ? "%" : "") };
  const scale = isRelative ? Math.abs(number) / 100 : 1;
  return {
    least: writtenNumber(number - scale * numberIn(below)),
    most: writtenNumber(number + scale * numberIn(above)),
  };
}

/** `5 <= x` is a lower end, as `x >= 5` is. */
function isLowerEnd(test: XmlElement): boolean {
  return test.name.startsWith("g") === (childrenOf(test)[0]?.name === "variable");
}

export function typedFor({ right, tests, isCased }: Key): Answers {
  const near = tests.find(({ name }) => name.startsWith("equal"));
  const ends = tests.filter(({ name }) => /^[gl]t/.test(name));
  if (!near && ends.length === 0) return withCapitals(typed(right), isCased);
  const accepted = right.map((value): Accepted => ({
    value,
    ...(near && spreadIn(near, value)),
    credit: 1,
  }));
  const [least, most] = [true, false].map(
    (isLower) =>
      valuesIn(
        ends.find((end) => isLowerEnd(end) === isLower),
        "baseValue",
      )[0],
  );
  const isOpen = ends.some(({ name }) => name.endsWith("t"));
  if (ends.length > 0) accepted.push({ least, most, isOpen, credit: 1 });
  return numberAnswers(accepted);
}
