import type { Passage } from "@/lib/formats/markup";
import { childrenOf, descendantsOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { LIMITS } from "@/lib/quiz/limits";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { filling, GAP_MARK, gapsOf, inOrder, inPairs, withGaps } from "./parts";
import { materialIn } from "./qti-material";
import { creditedByResponse, creditsIn, named, typedBy } from "./qti-rules";
import type { Rule } from "./qti-rules";
import { typed, unusable } from "./tool-question";
import type { Answers, Option, ToolQuestion } from "./tool-question";

export const RESPONSE = /^response_(lid|str|num|xy|grp)$/;

/** What every kind of QTI 1.2 item is read from. */
export interface QtiItem {
  element: XmlElement;
  /** The maker's name for its kind, if it has one. */
  kind: string;
  presentation: XmlElement | undefined;
  responses: XmlElement[];
  rules: Rule[];
}

export type Asked = Pick<ToolQuestion, "prompt" | "answers">;

function labelsIn(response: XmlElement | undefined): XmlElement[] {
  return descendantsOf(response, "response_label");
}

/** Brightspace names a response with another attribute than everybody else. */
function nameOf({ attributes }: XmlElement): string {
  return attributes.ident ?? attributes.respident ?? "";
}

export function optionsIn(response: XmlElement | undefined, rules: Rule[]): Option[] {
  const credits = creditsIn(rules);
  return labelsIn(response).map((label) => ({
    ...materialIn(label),
    credit: credits.get(label.attributes.ident) ?? 0,
  }));
}

function without(element: XmlElement, isLeftOut: (inner: XmlElement) => boolean): XmlElement {
  const kept = childrenOf(element).filter((child) => !isLeftOut(child));
  const children = kept.map((child) => (child.name === "flow" ? without(child, isLeftOut) : child));
  return { ...element, children };
}

/** The question, less what stands in its responses, or in Blackboard's blocks for them. */
function stemOf({ presentation }: QtiItem): Passage {
  const isAnswering = ({ name, attributes }: XmlElement): boolean =>
    RESPONSE.test(name) || /^(RESPONSE|RIGHT_MATCH)_BLOCK$/.test(attributes.class ?? "");
  return materialIn(presentation && without(presentation, isAnswering));
}

/** The rules list the labels in their order, or else give each label its place. */
export function orderIn(item: QtiItem): Asked {
  const labels = new Map(labelsIn(item.responses[0]).map((label) => [nameOf(label), label]));
  const credited = item.rules.filter(({ credit }) => credit > 0);
  const best = credited.reduce((most, { credit }) => Math.max(most, credit), 0);
  const whole = credited.find((rule) => rule.credit === best && rule.values.length === labels.size);
  const placed = (whole?.values ?? credited.flatMap(({ values }) => values))
    .map(({ of, value, attributes }, at) =>
      labels.has(of)
        ? { name: of, place: Number(value) }
        : { name: value, place: Number(attributes.index ?? (whole ? at : NaN)) },
    )
    .filter(({ name, place }) => labels.has(name) && !Number.isNaN(place))
    .sort((one, other) => one.place - other.place);
  const isWhole = [placed, new Set(placed.map(({ name }) => name))].every(
    (names) => [...names].length === labels.size,
  );
  const items = placed.map(({ name }) => materialIn(labels.get(name)));
  return {
    prompt: materialIn(item.presentation),
    answers: isWhole && items.length > 0 ? inOrder(items) : unusable("ordering"),
  };
}

function flowsIn(element: XmlElement | undefined): XmlElement[] {
  return descendantsOf(element, "flow").flatMap((flow) => [flow, ...flowsIn(flow)]);
}

/**
 * Each response is a prompt that offers every answer. Blackboard puts a prompt beside its response,
 * and the answers in a block of their own, in the order of each response's empty labels.
 */
export function pairsIn(item: QtiItem): Asked {
  const flows = flowsIn(item.presentation);
  const block = flows.find(({ attributes }) => attributes.class === "RIGHT_MATCH_BLOCK");
  const apart = childrenOf(block).map((each) => materialIn(each));
  const holders = new Map(flows.flatMap((flow) => childrenOf(flow).map((inner) => [inner, flow])));
  const credited = creditedByResponse(item.rules);
  const rows = item.responses.map((response) => {
    const options = optionsIn(response, credited.get(nameOf(response)) ?? []).map((each, at) => ({
      ...each,
      ...apart[at],
    }));
    const left = materialIn(block ? holders.get(response) : response);
    const rights = options.filter(({ credit }) => credit > 0);
    return { options, left, pairs: rights.map((right) => ({ left, right })) };
  });
  const isRead = rows.every(
    ({ left, pairs }) => pairs.length > 0 && (left.text !== "" || left.pictures.length > 0),
  );
  const lists = new Set(rows.map(({ options }) => String(options.map(({ text }) => text).sort())));
  const answers = inPairs(
    rows.flatMap(({ pairs }) => pairs),
    rows.flatMap(({ options }) => options),
    lists.size > 1 ? "markingChanged" : undefined,
  );
  return { prompt: stemOf(item), answers: isRead ? answers : unusable("matching") };
}

function gapOf(item: QtiItem, response: XmlElement | undefined, rules: Rule[]): Answers {
  if (response?.name !== "response_lid") return typedBy(rules);
  const options = optionsIn(response, rules);
  const ways = labelsIn(response).map(({ attributes }) => attributes);
  const isTyped =
    item.kind.includes("multiple_blanks") &&
    ways.every(({ answer_type = "openEntry" }) => answer_type === "openEntry");
  if (!isTyped) return { way: "pickOne", options };
  // Canvas lists every answer that a blank accepts, and scores only the first.
  const isPattern = ways.some(({ scoring_algorithm }) => scoring_algorithm === "TextRegex");
  const texts = options.map(({ text }) => text);
  return typed(texts, isPattern ? "markingChanged" : undefined);
}

/** Canvas and Blackboard mark a gap as [colour] in the text, and name its response after it. */
export function namedGapsIn(item: QtiItem): Asked | undefined {
  const prompt = stemOf(item);
  const credited = creditedByResponse(item.rules);
  const responses = new Map(item.responses.map((response) => [nameOf(response), response]));
  const names = new Map<string, string>();
  for (const [name, response] of responses) names.set(materialIn(response).text, name);
  for (const name of [...responses.keys(), ...credited.keys()])
    names.set(name.replace(/^response_/, ""), name);

  const found: string[] = [];
  const marked = prompt.text.replace(/\[([^[\]]+)\]/g, (whole, written: string) => {
    const name = names.get(written);
    return name !== undefined && found.push(name) ? GAP_MARK : whole;
  });
  if (found.length === 0) return undefined;
  // One more than fits is enough to have the question refused.
  const gaps = found
    .slice(0, LIMITS.parts + 1)
    .map((name) => gapOf(item, responses.get(name) ?? item.responses[0], credited.get(name) ?? []));
  return {
    prompt: { ...prompt, text: withGaps(marked, GAP_MARK, found.length > 1) },
    answers: new Set(found).size < responses.size ? unusable("severalGaps") : filling(gaps),
  };
}

/** Several fields, each where it stands in the text. The rules name a field or its response. */
export function fieldsIn(item: QtiItem): Asked {
  const credited = creditedByResponse(item.rules);
  const rules = item.responses.map((response) =>
    [...new Set([response, ...named(response, /^response_label$/)].map(nameOf))].flatMap(
      (name) => credited.get(name) ?? [],
    ),
  );
  const prompt = materialIn(item.presentation, GAP_MARK);
  const stem = prompt.text.replace(new RegExp(`(\\s?${GAP_MARK}){1,100}$`), "");
  const hasOwnGaps = !stem.includes(GAP_MARK) && countGaps(stem) === rules.length;
  const text = hasOwnGaps ? stem : withGaps(prompt.text, GAP_MARK, true);
  const answers = rules.some((some) => some.length > 0)
    ? gapsOf(rules.map(typedBy))
    : unusable("severalGaps");
  // Fields that share a list take its answers in any order, but each only once.
  const lists = rules.map((some) => [...creditsIn(some).keys()].sort()).filter((one) => one[1]);
  const isShared = new Set(lists.map(String)).size < lists.length;
  return {
    prompt: { ...prompt, text },
    answers: isShared && "content" in answers ? { ...answers, doubt: "markingChanged" } : answers,
  };
}
