import type { Item, ItemDoubt, Place } from "@/lib/formats/reading";
import { LABEL_SPACE, QUESTION_STYLES, TEST_STYLES } from "@/lib/formats/test-styles";
import type { Part } from "@/lib/quiz/part";
import { BLANK_QUESTION, QUESTION_TYPES } from "@/lib/quiz/quiz";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";
import type { DocumentLine } from "./paragraphs";

/** A numbered question of a saved test, or its part of the key. */
export interface Entry {
  number: number;
  /** Its first paragraph, without the number. */
  text: string;
  paragraphs: DocumentLine[];
}

const MARKS = /(?:^|\t)\[(\d{1,3})\s\p{L}{1,20}\]$/u;
const PART_MARKS = new RegExp(`${LABEL_SPACE}\\[\\d{1,3}\\]$`);
const LABEL = new RegExp(`^(?:\\(?\\d{1,3}[.)]|•|☐|\\[\\s{1,9}\\])${LABEL_SPACE}`);
const BOX_AFTER = /\[\s{1,9}\]$/;
const LETTERED = /^([A-Z])(?::|\)|$) ?(.*)$/s;
const GAP = /(?:\(\d{1,3}\))?_{3,}/g;

function textsIn({ paragraphs }: Entry, style: string): string[] {
  return paragraphs.filter((paragraph) => paragraph.style === style).map(({ text }) => text);
}

/** Each answer in the key, with what else to accept and what to refuse. */
function answersIn(key: Entry | undefined): Part[] {
  const answers: Part[] = [];
  key?.paragraphs.forEach(({ style, text: whole }, at) => {
    const text = at === 0 ? key.text.replace(MARKS, "") : whole;
    const listed = text
      .slice(text.indexOf(":") + 1)
      .trim()
      .split("; ");
    const last = answers.at(-1);
    if (style === TEST_STYLES.key || style === TEST_STYLES.keyPart)
      answers.push({ answer: text.replace(PART_MARKS, "").replace(LABEL, "").trim() });
    else if (last && style === TEST_STYLES.accept) last.keywords = listed;
    else if (last && style === TEST_STYLES.reject) last.wrong = listed;
  });
  return answers;
}

/** What the paper and the key say of the answers. They are torn if an edit was made to only one. */
function answersOf(
  type: QuestionType,
  asked: Entry,
  answers: Part[],
): Partial<QuestionContent> & { isTorn: boolean } {
  const hasLetters = type !== "order" && type !== "gaps";
  const options = textsIn(asked, TEST_STYLES.option).map((text) =>
    (hasLetters ? text.replace(/^[A-Z]\) /, "") : text).replace(LABEL, ""),
  );
  const prompts = textsIn(asked, TEST_STYLES.prompt).map((text) =>
    text
      .replace(/^\d{1,3}\)\s/, "")
      .replace(BOX_AFTER, "")
      .trim(),
  );
  let isTorn = type === "match" && prompts.length !== answers.length;
  const parts = answers.map((part, at): Part => {
    if (!hasLetters || options.length === 0) return part;
    const prompt = prompts[at];
    const lead = prompt === undefined ? "" : `${prompt} → `;
    const hasLead = part.answer.startsWith(lead);
    const said = hasLead ? part.answer.slice(lead.length) : part.answer.replace(/^.*? → /s, "");
    const [, letter = "", words = said] = LETTERED.exec(said) ?? [];
    const answer = options[letter.charCodeAt(0) - "A".charCodeAt(0)] ?? words;
    isTorn ||= !hasLead || !options.includes(answer) || (words !== "" && words !== answer);
    return { ...(prompt !== undefined && { prompt }), answer };
  });
  const wrong = options.filter((option) => !parts.some(({ answer }) => answer === option));
  const showChoices = options.length > 0 && (type === "typed" || type === "gaps");
  if (type !== "typed" && type !== "open")
    return {
      parts,
      wrong: type === "order" ? [] : wrong,
      showChoices,
      isTorn: isTorn || (type === "order" && wrong.length > 0),
    };
  const [{ answer = "", keywords = [], wrong: refused = [] } = {}] = parts;
  return {
    answer,
    keywords,
    wrong: [...wrong, ...refused],
    showChoices,
    isTorn: isTorn || parts.length > 1,
  };
}

export function savedItem(asked: Entry, key: Entry | undefined, place: Place): Item {
  const { paragraphs } = asked;
  const type =
    QUESTION_TYPES.find((each) => QUESTION_STYLES[each] === paragraphs[0]?.style) ?? "typed";
  const words = asked.text.replace(MARKS, "").trim();
  const { isTorn, ...answers } = answersOf(type, asked, answersIn(key));
  const question: QuestionContent = {
    ...BLANK_QUESTION,
    ...(type !== "typed" && { type }),
    text: type === "gaps" ? words.replace(GAP, "___") : words,
    ...answers,
  };
  const marks = Number(MARKS.exec(asked.text)?.[1]);
  if (marks && marks !== marksOf(question)) question.marks = marks;
  const pictures = paragraphs.filter((each) => each.picture ?? each.lostPicture);
  const picture = pictures[0]?.picture;
  let doubt: ItemDoubt | undefined;
  if (isTorn) doubt = "signsDisagree";
  else if (pictures.length > 0 && !picture) doubt = "pictureMissing";
  else if (pictures.length > 1) doubt = "mediaLeftOut";
  else if (textsIn(asked, TEST_STYLES.spot).length > 0) doubt = "spotsLost";
  return { place, question, picture, doubt };
}
