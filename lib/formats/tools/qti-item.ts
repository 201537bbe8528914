import type { Passage } from "@/lib/formats/markup";
import type { ItemFault } from "@/lib/formats/reading";
import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { GAP } from "./passage";
import { materialIn } from "./qti-material";
import { option, otherKind, typed, unusable, withoutPraise } from "./tool-question";
import type { Answers, ToolQuestion } from "./tool-question";

/** By the names that Canvas, Blackboard, Brightspace and Common Cartridge give to the kinds. */
const FAULTS: [RegExp, ItemFault][] = [
  [/essay|file.(upload|response)|short response|long answer/i, "essay"],
  [/matching|categorization/i, "matching"],
  [/ordering/i, "ordering"],
  [/calculated|arithmetic|formula/i, "calculated"],
];
const RESPONSE = /^response_(lid|str|num|xy|grp)$/;

/** One rule of an item's marking. */
interface Condition {
  credit: number;
  /** The options or texts that meet it. */
  values: string[];
  bounds: string[];
  feedback: string[];
}

export function metadataOf(element: XmlElement | undefined, ...labels: string[]): string {
  const field = descendantsOf(element, "qtimetadatafield")
    .concat(descendantsOf(element, "qti_metadatafield"))
    .find((each) => labels.includes(textOf(childAt(each, "fieldlabel")).trim()));
  return textOf(childAt(field, "fieldentry")).trim();
}

/** An `<item>` of QTI 1.2. */
export function qtiTask(item: XmlElement): ToolQuestion {
  const metadata = childAt(item, "itemmetadata");
  const kind =
    metadataOf(metadata, "question_type", "cc_profile", "qmd_questiontype") ||
    textOf(childAt(metadata, "bbmd_questiontype")).trim();
  const presentation = childAt(item, "presentation");
  const responses = named(presentation, RESPONSE);
  const conditions = descendantsOf(item, "respcondition").map(conditionOf);

  // Canvas marks a gap as [colour] in the text, and repeats that name inside the response.
  const isGapped = /multiple_(blanks|dropdowns)/.test(kind);
  const prompt = materialIn(
    isGapped && presentation
      ? { ...presentation, children: childrenOf(presentation, "material") }
      : presentation,
  );
  if (isGapped && responses.length === 1) {
    prompt.text = prompt.text.replace(`[${materialIn(responses[0]).text}]`, GAP);
  }

  const answers = answersOf(kind, responses, conditions);
  return { prompt, answers, title: item.attributes.title, note: noteOf(item, conditions) };
}

/** The outermost elements with such a name, but for those that are negated. */
function named(element: XmlElement | undefined, name: RegExp): XmlElement[] {
  return childrenOf(element).flatMap((child) => {
    if (child.name === "not") return [];
    return name.test(child.name) ? child : named(child, name);
  });
}

function conditionOf(condition: XmlElement): Condition {
  const texts = (name: RegExp): string[] =>
    named(childAt(condition, "conditionvar"), name)
      .map((each) => textOf(each).trim())
      .filter(Boolean);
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
    values: texts(/^var(equal|substring|subset)$/),
    bounds: texts(/^var[gl]te?$/),
    feedback,
  };
}

function scoreOf(setvar: XmlElement): number {
  const { action = "", varname = "" } = setvar.attributes;
  const written = textOf(setvar).trim();
  if (/subtract/i.test(action) || /incorrect/i.test(varname)) return 0;
  return /\.max$|^true$/i.test(written) ? 100 : parseFloat(written) || 0;
}

function answersOf(kind: string, responses: XmlElement[], conditions: Condition[]): Answers {
  const fault = FAULTS.find(([pattern]) => pattern.test(kind))?.[1];
  if (fault) return unusable(fault);
  const [response, another] = responses;
  if (!response || response.name === "response_xy") return otherKind(kind || "text");
  if (response.attributes.rcardinality === "Ordered") return unusable("ordering");
  if (response.name === "response_grp") return unusable("matching");
  if (another) {
    const isMatching = response.name === "response_lid" && !/blank|dropdown|jumbled/i.test(kind);
    return unusable(isMatching ? "matching" : "severalGaps");
  }
  if (response.name !== "response_lid") return typedAnswers(conditions);

  const credits = new Map<string | undefined, number>();
  for (const { values, credit } of conditions) {
    for (const value of values) credits.set(value, Math.max(credit, credits.get(value) ?? 0));
  }
  const options = descendantsOf(response, "response_label").map((label) => ({
    ...inWords(materialIn(label)),
    credit: credits.get(label.attributes.ident) ?? 0,
  }));
  if (kind.includes("multiple_blanks")) return typed(options.map(({ text }) => text));
  const isMultiple = /multiple/i.test(response.attributes.rcardinality ?? "");
  return { way: isMultiple ? "pickAll" : "pickOne", options };
}

/** Blackboard's either/or options are codes: "yes_no.false" is No. */
function inWords(passage: Passage): Passage {
  const [, yes, no, truth] = /^([a-z]+)_([a-z]+)\.(true|false)$/.exec(passage.text) ?? [];
  const word = truth === "true" ? yes : no;
  return word ? { ...passage, text: word.charAt(0).toUpperCase() + word.slice(1) } : passage;
}

function typedAnswers(conditions: Condition[]): Answers {
  const credited = conditions.filter(({ credit }) => credit > 0);
  const isRange = ({ bounds }: Condition): boolean =>
    bounds.length === 1 || bounds.some((bound) => Number(bound) !== Number(bounds[0]));
  const options = credited.flatMap((condition) => {
    const { values, bounds, credit } = condition;
    const exact = values.length > 0 || isRange(condition) ? values : bounds.slice(0, 1);
    // Canvas writes the number 10 as 10.0.
    return exact.map((text) => option(bounds[0] ? text.replace(/\.0+$/, "") : text, credit));
  });
  const hasRange = credited.some(isRange);
  if (options.length === 0) return unusable(hasRange ? "numberRange" : "essay");
  return { way: "type", options, doubt: hasRange ? "toleranceLost" : undefined };
}

/** The general feedback, or else what is said to those who are right. */
function noteOf(item: XmlElement, conditions: Condition[]): string | undefined {
  const said = new Map(
    childrenOf(item, "itemfeedback").map((each) => [each.attributes.ident, materialIn(each).text]),
  );
  const ifRight = conditions
    .filter(({ credit }) => credit > 0)
    .flatMap(({ feedback, values }) => feedback.concat(values.map((value) => `${value}_fb`)));
  return (
    said.get("general_fb") || ifRight.map((name) => withoutPraise(said.get(name))).find(Boolean)
  );
}
