import { indexOfLetter } from "./labels";
import type { Option } from "./options";

interface Unlettered {
  options: Option[];
  key?: string;
  remarks: string[];
  /** How many of the last lines belong to no question. */
  trailing: number;
}

/** Reads the lines under a question when no letters show which of them are options. */
export function unlettered(all: Option[]): Unlettered {
  const trailing = trailingIn(all);
  const listed = all.slice(0, all.length - trailing);
  const remarks = endsInRemark(listed) ? listed.splice(-1).map((each) => each.text) : [];
  const { options, key } = withLastAsKey(withoutBullets(listed));
  return { options: withoutHyphenedLetters(options), key, remarks, trailing };
}

/** After the right option has been repeated, a rule or a heading begins the next section. */
function trailingIn(listed: Option[]): number {
  const texts = listed.map(({ text }) => text);
  const isBreak = (text: string): boolean => text.endsWith(":") || !/[\p{L}\p{N}]/u.test(text);
  const follows = (count: number): boolean =>
    texts.slice(-count).every(isBreak) &&
    texts.slice(0, -count - 1).includes(texts.at(-count - 1) ?? "");
  return [1, 2].find(follows) ?? 0;
}

/** Whether the last line is an explanation: a labelled sentence below plain options. */
function endsInRemark(listed: Option[]): boolean {
  const last = listed.at(-1);
  const isPlain = ({ text }: Option): boolean => !/: |[.!]$/.test(text);
  if (!last || last.isTicked || listed.length < 3 || !listed.slice(0, -1).every(isPlain))
    return false;
  return /^[\p{L} ]{3,25}: .{20,}[.!]$/u.test(last.text);
}

/** "A-Oslo, B-Bergen" are lettered, but "A-vitamin, B-vitamin" are not. */
function withoutHyphenedLetters(options: Option[]): Option[] {
  const bare = options.map((option) => ({ ...option, text: option.text.slice(2) }));
  const areLettered = options.every(
    ({ text }, at) => /^.-\p{Lu}/u.test(text) && indexOfLetter(text.charAt(0)) === at,
  );
  return areLettered && bare[0]?.text !== bare[1]?.text ? bare : options;
}

/** The last line may be the key: the right option again, or its letter. */
function withLastAsKey(listed: Option[]): { options: Option[]; key?: string } {
  const options = listed.slice(0, -1);
  const key = listed.at(-1)?.text ?? "";
  const isAlike = ({ text }: Option): boolean =>
    text.length === 1 && /[a-z]/.test(text) === /[a-z]/.test(key) && !/\d/.test(text);
  const isLetter = /^[a-e]$/i.test(key) && !options.some(isAlike);
  const isKey = options.length > 1 && (isLetter || options.some(({ text }) => text === key));
  return isKey && !listed.some((option) => option.isTicked)
    ? { options, key }
    : { options: listed };
}

/** Where every line has a star it is a bullet, and a plus among minuses is a tick. */
function withoutBullets(options: Option[]): Option[] {
  const areBullets = options.every((option) => option.isTicked);
  const areSigned = options.every(({ text }) => /^[-+]\D/.test(text));
  return options.map((option) =>
    areSigned || option.text.startsWith("+ ")
      ? { ...option, text: option.text.slice(1).trim(), isTicked: option.text.startsWith("+") }
      : { ...option, isTicked: option.isTicked && !areBullets },
  );
}
