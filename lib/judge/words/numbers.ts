import type { Language } from "@/lib/judge/languages/language";
import { keyOf, keysOfDigits, romanValue } from "./digits";
import type { Word } from "./word";

interface Amount {
  value: number;
  /** The place after its last word. */
  end: number;
}

/** The word at this place, unless a comma or another pause comes before it. */
function runsOn(words: Word[], at: number): Word | undefined {
  return words[at]?.gap === "," ? undefined : words[at];
}

function isScale(value: number, word: Word): boolean {
  return value >= 100 || (value === 12 && /^d/.test(word.text));
}

/** A whole number in words, or digits followed by a scale: "two hundred and six", "1.8 billion". */
function readWhole(words: Word[], start: number, language: Language): Amount | undefined {
  const first = words[start];
  const inDigits = first?.kind === "number";
  let total = 0;
  let group = inDigits ? Number(first.key) : 0;
  /** The next part must be smaller than this to belong to the same number. */
  let room = inDigits ? 0 : Infinity;
  let end = inDigits ? start + 1 : start;
  for (
    let at = end, word = at === start ? first : runsOn(words, at);
    word;
    word = runsOn(words, ++at)
  ) {
    if (at > start && at === end && room >= 100 && language.and.has(word.text)) continue;
    const cardinal = language.cardinals.get(word.text);
    const value = cardinal ?? language.ordinals.get(word.text);
    if (value === undefined) break;
    if (isScale(value, word)) {
      group = (group || 1) * value;
      if (value > 100) [total, group] = [total + group, 0];
      room = value < 100 ? 0 : value;
    } else if (value < room && (value > 0 || at === start)) {
      group += value;
      room = value >= 20 ? 10 : 0;
    } else break;
    end = at + 1;
    if (cardinal === undefined) break;
  }
  return end > start ? { value: total + group, end } : undefined;
}

/** "Nineteen sixty-six" is a year, not two numbers. */
function withYear(words: Word[], century: Amount, language: Language): Amount {
  const next = runsOn(words, century.end);
  if (century.value < 10 || century.value > 20 || next?.kind !== "word") return century;
  const saysOh = next.text === "oh";
  const rest = readWhole(words, century.end + Number(saysOh), language);
  if (!rest || rest.value > 99 || rest.value < 10 !== saysOh) return century;
  return { value: century.value * 100 + rest.value, end: rest.end };
}

/** "Three point one four". */
function withDecimals(words: Word[], whole: Amount, language: Language): Amount {
  if (!language.point.has(runsOn(words, whole.end)?.text ?? "")) return whole;
  let digits = "";
  let end = whole.end + 1;
  for (let part = readWhole(words, end, language); part; part = readWhole(words, end, language)) {
    digits += part.value;
    end = part.end;
  }
  return digits === "" ? whole : { value: Number(`${whole.value}.${digits}`), end };
}

/** "Two thirds", "a quarter", "half" or 3/4. */
function readFraction(words: Word[], start: number, language: Language): Amount | undefined {
  const first = words[start];
  if (!first) return undefined;
  if (first.kind === "number" && first.text.includes("/")) {
    return { value: Number(first.key), end: start + 1 };
  }
  const alone = language.fractions.get(first.text);
  if (alone && !language.ordinals.has(first.text)) return { value: 1 / alone, end: start + 1 };
  const below = language.fractions.get(runsOn(words, start + 1)?.text ?? "");
  const above = language.oneOf.has(first.text)
    ? 1
    : (language.cardinals.get(first.text) ?? Number(first.key));
  return below && above < below ? { value: above / below, end: start + 2 } : undefined;
}

/** "Two and a half", 2½. */
function withFraction(words: Word[], whole: Amount, language: Language): Amount {
  const next = runsOn(words, whole.end);
  const saysAnd = next !== undefined && language.and.has(next.text);
  if (!saysAnd && next?.kind !== "number") return whole;
  const part = readFraction(words, whole.end + Number(saysAnd), language);
  return part && part.value < 1 ? { value: whole.value + part.value, end: part.end } : whole;
}

function readAmount(words: Word[], start: number, language: Language): Amount | undefined {
  const fraction = readFraction(words, start, language);
  if (fraction) return fraction;
  const whole = readWhole(words, start, language);
  if (!whole) return undefined;
  const spoken = words[start]?.kind === "word" ? withYear(words, whole, language) : whole;
  return withFraction(words, withDecimals(words, spoken, language), language);
}

/** Gives digits their values, joins spaced thousands (1 000), and splits lists and dates. */
function readDigits(words: Word[], language: Language): Word[] {
  const read: Word[] = [];
  for (const word of words) {
    const before = read.at(-1);
    if (word.kind !== "number") {
      const parts = language.splitNumber(word.text);
      if (parts)
        read.push(
          ...parts.map((text, at) => ({ ...word, text, key: text, gap: at ? "" : word.gap })),
        );
      else read.push(word);
    } else if (
      before?.kind === "number" &&
      word.gap === " " &&
      /^[1-9]\d{0,2}( \d{3})*$/.test(before.text) &&
      /^\d{3}([.,]\d{1,2})?$/.test(word.text)
    ) {
      before.text += ` ${word.text}`;
      before.key = keyOf(Number(before.key + word.text.replace(",", ".")));
    } else {
      const isDayAndYear =
        language.months.has(before?.text ?? "") && /^\d\d?,\d{4}$/.test(word.text);
      const keys = isDayAndYear ? word.text.split(",") : keysOfDigits(word.text, language);
      if (keys.length === 1) read.push(Object.assign(word, { key: keys[0] }));
      else
        read.push(
          ...keys.map((key, at) => ({ ...word, key, text: key, gap: at ? "," : word.gap })),
        );
    }
  }
  return read;
}

/** Reads a Roman numeral. An "I" with more words after it is a numeral only after a name. */
function readRoman(words: Word[], at: number): Amount | undefined {
  const text = words[at]?.text ?? "";
  const isPronoun =
    text === "i" &&
    runsOn(words, at + 1) !== undefined &&
    !(at > 0 && words[at]?.capital && words[at - 1]?.capital);
  const value = isPronoun ? undefined : romanValue(text);
  return value === undefined ? undefined : { value, end: at + 1 };
}

/** A Roman numeral, or several number words written as one. */
export function isMadeOfNumerals(text: string, language: Language): boolean {
  return (
    ("ivxlcdm".includes(text.charAt(0)) && romanValue(text) !== undefined) ||
    language.splitNumber(text) !== undefined
  );
}

/** Makes one word of each number, however it is written, with its value as its key. */
export function readNumbers(scanned: Word[], language: Language): Word[] {
  const words = readDigits(scanned, language);
  const read: Word[] = [];
  for (let at = 0, word = words[0]; word; word = words[at]) {
    const before = read.at(-1);
    // "One second" is a time, not 1 and 2nd.
    const isUnit = before?.kind === "number" && language.units.has(word.text);
    const amount = isUnit ? undefined : (readAmount(words, at, language) ?? readRoman(words, at));
    const end = amount?.end ?? at + 1;
    if (amount && (word.kind !== "number" || end > at + 1)) {
      const text = words
        .slice(at, end)
        .map((part) => part.text)
        // Digits keep their spaces, or 1 1/4 would be taken for 11/4.
        .reduce((all, part) =>
          /\d$/.test(all) && /^\d/.test(part) ? `${all} ${part}` : all + part,
        );
      Object.assign(word, { kind: "number", text, key: keyOf(amount.value) });
    }
    const isSigned = before && (before.text === "-" || language.minus.has(before.text));
    if (amount && isSigned && (read.at(-2)?.kind !== "number" || before.gap === ",")) {
      read.pop();
      Object.assign(word, { text: before.text + word.text, key: `-${word.key}`, gap: before.gap });
    }
    read.push(word);
    at = end;
  }
  return read;
}
