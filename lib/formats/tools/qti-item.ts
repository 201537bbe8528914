import type { Passage } from "@/lib/formats/markup";
import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { essay, tickAll } from "./parts";
import { materialIn } from "./qti-material";
import { fieldsIn, namedGapsIn, optionsIn, orderIn, pairsIn, RESPONSE } from "./qti-parts";
import type { Asked, QtiItem } from "./qti-parts";
import { named, rulesIn, typedBy } from "./qti-rules";
import { otherKind, typed, unusable, withoutPraise } from "./tool-question";
import type { Answers, ToolQuestion } from "./tool-question";

type Reader = (item: QtiItem) => Asked | undefined;

const asWritten =
  (answersOf: (item: QtiItem) => Answers) =>
  (item: QtiItem): Asked => ({ prompt: materialIn(item.presentation), answers: answersOf(item) });

/** By the names that Canvas, Blackboard, Brightspace and Common Cartridge give to the kinds. */
const BY_KIND: [RegExp, Reader][] = [
  [/file.(upload|response)/i, asWritten(({ kind }) => otherKind(kind))],
  [/calculated|arithmetic|formula/i, asWritten(() => unusable("calculated"))],
  [/essay|short response|long answer/i, asWritten(essayIn)],
  [/matching|categorization/i, pairsIn],
  [/ordering/i, orderIn],
  [/multiple_(blanks|dropdowns)|blank plus|jumbled/i, namedGapsIn],
];

export function metadataOf(element: XmlElement | undefined, ...labels: string[]): string {
  const field = descendantsOf(element, "qtimetadatafield")
    .concat(descendantsOf(element, "qti_metadatafield"))
    .find((each) => labels.includes(textOf(childAt(each, "fieldlabel")).trim()));
  return textOf(childAt(field, "fieldentry")).trim();
}

/** An `<item>` of QTI 1.2. */
export function qtiTask(element: XmlElement): ToolQuestion {
  const metadata = childAt(element, "itemmetadata");
  const kind =
    metadataOf(metadata, "question_type", "cc_profile", "qmd_questiontype") ||
    textOf(childAt(metadata, "bbmd_questiontype")).trim();
  const presentation = childAt(element, "presentation");
  const responses = named(presentation, RESPONSE);
  const item: QtiItem = { element, kind, presentation, responses, rules: rulesIn(element) };
  const marks = parseFloat(
    metadataOf(metadata, "points_possible", "cc_weighting", "qmd_weighting") ||
      textOf(childAt(metadata, "qmd_absolutescore_max")),
  );
  return {
    ...(BY_KIND.find(([pattern]) => pattern.test(kind))?.[1](item) ?? byShape(item)),
    title: element.attributes.title,
    note: noteOf(item),
    marks: marks > 0 ? marks : undefined,
  };
}

function byShape(item: QtiItem): Asked {
  const [response, another] = item.responses;
  const isField = ({ name }: XmlElement): boolean => /_(str|num)$/.test(name);
  if (response?.attributes.rcardinality === "Ordered") return orderIn(item);
  if (response?.name === "response_grp") return pairsIn(item);
  if (!another) return asWritten(answersOf)(item);
  if (item.responses.every(isField)) return namedGapsIn(item) ?? fieldsIn(item);
  if (item.responses.some(isField) || /blank|dropdown|jumbled/i.test(item.kind))
    return asWritten(() => unusable("severalGaps"))(item);
  return namedGapsIn(item) ?? pairsIn(item);
}

function answersOf(item: QtiItem): Answers {
  const { kind, responses, rules } = item;
  const [response] = responses;
  if (!response || response.name === "response_xy") return otherKind(kind || "text");
  if (response.name !== "response_lid") {
    const hasKey = rules.some(({ values, bounds }) => values.length + bounds.length > 0);
    return hasKey || response.name === "response_num" ? typedBy(rules) : essayIn(item);
  }
  const options = optionsIn(response, rules).map((each) => ({ ...each, ...inWords(each) }));
  if (kind.includes("multiple_blanks")) return typed(options.map(({ text }) => text));
  const isMultiple = /multiple/i.test(response.attributes.rcardinality ?? "");
  return tickAll({ way: isMultiple ? "pickAll" : "pickOne", options });
}

/** The standard calls a model answer a solution, and Brightspace an answer key. */
function essayIn({ element }: QtiItem): Answers {
  const [model] = ["solution", "answer_key"].flatMap((name) => descendantsOf(element, name));
  return essay(materialIn(model));
}

/** Blackboard's either/or options are codes: "yes_no.false" is No. */
function inWords(passage: Passage): Passage {
  const [, yes, no, truth] = /^([a-z]+)_([a-z]+)\.(true|false)$/.exec(passage.text) ?? [];
  const word = truth === "true" ? yes : no;
  return word ? { ...passage, text: word.charAt(0).toUpperCase() + word.slice(1) } : passage;
}

/** The general feedback, or else what is said to those who are right. */
function noteOf({ element, rules }: QtiItem): string | undefined {
  const feedbacks = childrenOf(element, "itemfeedback");
  const said = new Map(feedbacks.map((each) => [each.attributes.ident, materialIn(each).text]));
  const ifRight = rules
    .filter(({ credit }) => credit > 0)
    .flatMap(({ feedback, values }) => feedback.concat(values.map(({ value }) => `${value}_fb`)));
  return (
    said.get("general_fb") || ifRight.map((name) => withoutPraise(said.get(name))).find(Boolean)
  );
}
