import { readHtml } from "@/lib/formats/markup";
import type { ItemFault } from "@/lib/formats/reading";
import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { escapeHtml, GAP, htmlOf } from "./passage";
import { otherKind, typed, unusable } from "./tool-question";
import type { Answers, ToolQuestion } from "./tool-question";

const FAULTS: [RegExp, ItemFault][] = [
  [/^(extendedText|upload|drawing)/, "essay"],
  [/match|associate/i, "matching"],
  [/order/i, "ordering"],
];

/** An `<assessmentItem>` of QTI 2. */
export function qti2Task(item: XmlElement): ToolQuestion {
  const interactions: XmlElement[] = [];
  const body = htmlOf(childAt(item, "itemBody"), (inner) => {
    if (!inner.name.endsWith("Interaction")) return shownFor(inner);
    interactions.push(inner);
    const isInline = /^(textEntry|inlineChoice)/.test(inner.name);
    return isInline ? GAP : `<p>${htmlOf(childAt(inner, "prompt"), shownFor)}</p>`;
  });
  const prompt = readHtml(body);
  // A field that merely follows the question is no gap in it.
  prompt.text = prompt.text.replace(new RegExp(`(\\n|(?<=\\?) ?)${GAP}$`), "");
  return { prompt, answers: answersOf(item, interactions), title: item.attributes.title };
}

function shownFor({ name, attributes: { type, data = "" } }: XmlElement): string | undefined {
  if (/^(feedback|rubricBlock)/.test(name)) return "";
  return name === "object" && type?.startsWith("image/")
    ? `<img src="${escapeHtml(data)}">`
    : undefined;
}

/** Items converted from QTI 1 name their answers only in the rules that give marks. */
function scoredIn(item: XmlElement): string[] {
  const rules = ["responseIf", "responseElseIf"].flatMap((name) => descendantsOf(item, name));
  const givesMarks = (outcome: XmlElement): boolean =>
    /score/i.test(outcome.attributes.identifier ?? "") &&
    descendantsOf(outcome, "baseValue").some((value) => Number(textOf(value)) > 0);
  return rules
    .filter((rule) => childrenOf(rule, "setOutcomeValue").some(givesMarks))
    .flatMap((rule) =>
      childrenOf(childAt(rule, "stringMatch") ?? childAt(rule, "match"), "baseValue"),
    )
    .map((value) => textOf(value).trim());
}

function answersOf(item: XmlElement, [interaction, another]: XmlElement[]): Answers {
  if (!interaction) return otherKind("text");
  const { name, attributes } = interaction;
  const scored = scoredIn(item);
  if (name === "extendedTextInteraction" && scored.length > 0 && !another) return typed(scored);
  const fault = FAULTS.find(([pattern]) => pattern.test(name))?.[1];
  if (fault) return unusable(fault);
  if (another) return unusable("severalGaps");
  if (childAt(item, "templateProcessing")) return unusable("calculated");

  const declaration = childrenOf(item, "responseDeclaration").find(
    (each) => each.attributes.identifier === attributes.responseIdentifier,
  );
  const stated = childrenOf(childAt(declaration, "correctResponse"), "value").map(textOf);
  const entries = descendantsOf(declaration, "mapEntry").map((entry) => entry.attributes);
  const best = entries.reduce((most, entry) => Math.max(most, Number(entry.mappedValue)), 0);
  const mapped = entries
    .filter(({ mappedValue }) => best > 0 && Number(mappedValue) === best)
    .map(({ mapKey = "" }) => mapKey);
  const declared = stated.concat(mapped);
  const right = new Set((declared.length > 0 ? declared : scored).map((value) => value.trim()));
  if (name === "textEntryInteraction") return typed([...right]);
  if (!/^(inlineC|c)hoiceInteraction$/.test(name)) return otherKind(name);

  const options = childrenOf(interaction)
    .filter((child) => child.name.endsWith("Choice"))
    .map((choice) => ({
      ...readHtml(htmlOf(choice, shownFor)),
      credit: +right.has(choice.attributes.identifier ?? ""),
    }));
  return {
    way: declaration?.attributes.cardinality === "multiple" ? "pickAll" : "pickOne",
    options,
  };
}
