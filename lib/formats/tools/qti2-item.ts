import { readHtml } from "@/lib/formats/markup";
import type { Passage } from "@/lib/formats/markup";
import { childAt, childrenOf, descendantsOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { LIMITS } from "@/lib/quiz/limits";
import { essay, filling, GAP_MARK, gapsOf, inOrder, inPairs, tickAll, withGaps } from "./parts";
import { escapeHtml, GAP, htmlOf } from "./passage";
import { keyFor, typedFor } from "./qti2-key";
import type { Key } from "./qti2-key";
import { otherKind, unusable } from "./tool-question";
import type { Answers, ToolQuestion } from "./tool-question";

const INLINE = /^(textEntry|inlineChoice)Interaction$/;

type Reader = (interaction: XmlElement, key: Key) => Answers;

const READERS = new Map<string, Reader>([
  ["choiceInteraction", choiceIn],
  ["inlineChoiceInteraction", choiceIn],
  ["hottextInteraction", choiceIn],
  ["textEntryInteraction", (_, key) => typedFor(key)],
  ["sliderInteraction", (_, key) => typedFor(key)],
  ["extendedTextInteraction", writingIn],
  ["orderInteraction", orderIn],
  ["matchInteraction", pairsIn],
  ["associateInteraction", pairsIn],
  ["gapMatchInteraction", wordBankIn],
]);

/** An `<assessmentItem>` of QTI 2. */
export function qti2Task(item: XmlElement): ToolQuestion {
  const interactions: XmlElement[] = [];
  const body = htmlOf(childAt(item, "itemBody"), (inner) => {
    if (!inner.name.endsWith("Interaction")) return shownFor(inner);
    interactions.push(inner);
    if (INLINE.test(inner.name)) return GAP_MARK;
    const holdsText = /^(gapMatch|hottext)/.test(inner.name);
    return `<p>${htmlOf(holdsText ? inner : childAt(inner, "prompt"), shownFor)}</p>`;
  });
  const prompt = readHtml(body);
  prompt.text = withGaps(prompt.text, GAP_MARK, prompt.text.split(GAP_MARK, 3).length > 2)
    // A field that merely follows the question is no gap in it.
    .replace(new RegExp(`(\\n|(?<=\\?) ?)${GAP}$`), "");
  const answers = answersOf(item, interactions);
  return { prompt, answers, title: item.attributes.title, marks: marksOf(item) };
}

function shownFor(element: XmlElement): string | undefined {
  const { name, attributes } = element;
  if (/^(feedback|rubricBlock|gapText|gapImg)/.test(name)) return "";
  if (name === "gap") return GAP_MARK;
  if (name === "prompt") return `<p>${htmlOf(element, shownFor)}</p>`;
  return name === "object" && attributes.type?.startsWith("image/")
    ? `<img src="${escapeHtml(attributes.data ?? "")}">`
    : undefined;
}

function marksOf(item: XmlElement): number | undefined {
  const outcome = (name: string): XmlElement | undefined =>
    childrenOf(item, "outcomeDeclaration").find(({ attributes }) => attributes.identifier === name);
  const marks = parseFloat(
    textOf(childAt(outcome("MAXSCORE"), "defaultValue")).trim() ||
      (outcome("SCORE")?.attributes.normalMaximum ?? ""),
  );
  return marks > 0 ? marks : undefined;
}

function answersOf(item: XmlElement, all: XmlElement[]): Answers {
  // These only play a film, or ask for a hint.
  const interactions = all.filter(({ name }) => !/^(media|endAttempt)/.test(name));
  const [first, another] = interactions;
  if (!first) return otherKind(all[0]?.name ?? "text");
  if (childAt(item, "templateProcessing")) return unusable("calculated");
  const read = (interaction: XmlElement): Answers =>
    READERS.get(interaction.name)?.(interaction, keyFor(item, interaction)) ??
    otherKind(interaction.name);
  if (!another) return tickAll(read(first));
  if (!interactions.every(({ name }) => INLINE.test(name))) return unusable("severalGaps");
  // One more than fits is enough to have the question refused.
  return gapsOf(interactions.slice(0, LIMITS.parts + 1).map(read));
}

const CHOICES = ["simpleChoice", "inlineChoice", "simpleAssociableChoice", "hottext"];

function choicesIn(element: XmlElement | undefined, names = CHOICES): Map<string, Passage> {
  return new Map(
    names
      .flatMap((name) => descendantsOf(element, name))
      .map((choice) => [choice.attributes.identifier ?? "", readHtml(htmlOf(choice, shownFor))]),
  );
}

function picked(choices: Map<string, Passage>, right: string[], isMultiple = false): Answers {
  const names = new Set(right);
  const options = Array.from(choices, ([name, each]) => ({ ...each, credit: +names.has(name) }));
  return { way: isMultiple ? "pickAll" : "pickOne", options };
}

function choiceIn(interaction: XmlElement, { right, isMultiple }: Key): Answers {
  return picked(choicesIn(interaction), right, isMultiple);
}

/** Unless the rules compare it, a stated response is only a model answer. */
function writingIn(_: XmlElement, key: Key): Answers {
  const isCompared = key.tests.length > 0 && key.right.length > 0;
  return isCompared ? typedFor(key) : essay(readHtml(escapeHtml(key.right[0] ?? "")));
}

function orderIn(interaction: XmlElement, { right }: Key): Answers {
  const choices = choicesIn(interaction);
  const items = right.flatMap((name) => choices.get(name) ?? []);
  if (items.length === 0 || items.length < right.length) return unusable("ordering");
  return inOrder(items, items.length < choices.size ? "markingChanged" : undefined);
}

function pairsIn(interaction: XmlElement, key: Key): Answers {
  const choices = choicesIn(interaction);
  const [prompts, answers] = childrenOf(interaction, "simpleMatchSet").map((set) => choicesIn(set));
  const pairs = key.right.flatMap((pair) => {
    const names = pair.split(/\s+/);
    if (answers?.has(names[0] ?? "")) names.reverse();
    const [left, right] = names.map((name) => choices.get(name));
    return left && right ? { left, right } : [];
  });
  if (pairs.length === 0 || pairs.length < key.right.length) return unusable("matching");
  const lefts = new Set(pairs.map(({ left }) => left.text));
  const offered = [...(answers ?? choices).values()].filter(
    ({ text }) => answers ?? !lefts.has(text),
  );
  const hasUnmatched = lefts.size < (prompts?.size ?? 0);
  return inPairs(pairs, offered, hasUnmatched ? "markingChanged" : undefined);
}

/** Each right pair names a word and the gap that it goes in. */
function wordBankIn(interaction: XmlElement, { right }: Key): Answers {
  const words = choicesIn(interaction, ["gapText", "gapImg"]);
  const pairs = right.map((pair) => pair.split(/\s+/));
  const gaps = descendantsOf(interaction, "gap").slice(0, LIMITS.parts + 1);
  return filling(
    gaps.map(({ attributes: { identifier = "" } }) =>
      picked(words, pairs.filter((pair) => pair.includes(identifier)).flat()),
    ),
  );
}
