import { stretchesOf } from "@/lib/quiz/maths";
import { shifted } from "./scripts";

/** The pieces from which the readers of MathML and of Word's equations build TeX. */
const FUNCTIONS =
  /^(?:(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|sec|csc|cot|ln|log|lg|exp|lim|min|max|det)$/;
const SPECIAL = new Map(
  Object.entries({
    "\\": "\\backslash ",
    "^": "\\wedge ",
    "~": "\\sim ",
    "−": "-",
    "∑": "\\sum ",
    "∫": "\\int ",
    "∏": "\\prod ",
  }),
);
const ACCENTS: [string, string][] = [
  ["\u0307˙.·", "dot"],
  ["\u0308¨", "ddot"],
  ["\u0304\u0305¯‾ˉ―_-", "overline"],
  ["\u20d7\u20d1→", "vec"],
  ["\u0302^ˆ", "hat"],
  ["\u0303~˜", "tilde"],
  ["⏞", "overbrace"],
];
const FRACTIONS = new Map(
  Object.entries({ "1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾" }),
);

/** Signs, digits and letters that stand for themselves. */
export function texSigns(text: string): string {
  if (FUNCTIONS.test(text.trim())) return `\\${text.trim()} `;
  return text
    .replace(/[\u2061-\u2064\u200b]/g, "")
    .replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize("NFKC"))
    .replace(
      /_{3,}|[\\^~−∑∫∏{}$%#&_]/g,
      (sign) => SPECIAL.get(sign) ?? (sign.length > 1 ? sign : `\\${sign}`),
    )
    .replace(/(?<=\d),(?=\d)/g, "{,}")
    .replace(/\s+/g, " ");
}

/** Words among maths, which keep their spaces. */
export function texWords(text: string): string {
  const words = text.replace(/[\\^~]/g, " ").replace(/[{}$%#&_]/g, "\\$&");
  return text ? `\\text{${words.replace(/\s+/g, " ")}}` : "";
}

export function texScripts(base: string, below: string, above: string): string {
  // Braces would part a power from its number or bracket, and are needed only after another script.
  const body = base === "" || /[_^]\{[^{}]*\}$/.test(base) ? `{${base}}` : base.trimEnd();
  return body + (below && `_{${below}}`) + (above && `^{${above}}`);
}

/** Something with a dot, a bar, an arrow or any other sign above it. */
export function texAccent(base: string, sign: string): string {
  const command = ACCENTS.find(([signs]) => sign.length === 1 && signs.includes(sign))?.[1];
  return command ? `\\${command}{${base}}` : `\\overset{${texSigns(sign)}}{${base}}`;
}

export function texFraction(above: string, below: string, hasBar = true): string {
  return hasBar ? `\\frac{${above}}{${below}}` : texTable([[above], [below]]);
}

export function texRoot(inside: string, degree = ""): string {
  return `\\sqrt${degree && degree !== "2" ? `[${degree}]` : ""}{${inside}}`;
}

export function texTable(rows: string[][]): string {
  return `\\begin{matrix}${rows.map((cells) => cells.join("&")).join("\\\\")}\\end{matrix}`;
}

/** Brackets grow only round something tall. An empty one is left out. */
export function texFenced(open: string, inside: string, close: string): string {
  const pair = /^\\begin\{matrix\}(\w+)\\\\(\w+)\\end\{matrix\}$/.exec(inside);
  if (pair && open + close === "()") return `\\binom{${pair[1]}}{${pair[2]}}`;
  const [left, right] = [texSigns(open), texSigns(close)];
  const canGrow = /^[()[\]{}|⌊⌋⌈⌉⟨⟩‖]{0,2}$/.test(open + close) && /\\(frac|begin)/.test(inside);
  return canGrow ? `\\left${left || "."}${inside}\\right${right || "."}` : left + inside + right;
}

/** TeX as it stands in a question: in plain characters if they will do, else between dollar signs. */
export function writtenMaths(given: string): string {
  const tex = given.trim();
  const plain = tex
    .replace(/^(-?\d+) ?\\frac\{(\d)\}\{(\d)\}$/, (all, whole, above, below) => {
      const sign = FRACTIONS.get(`${above}/${below}`);
      return sign ? whole + sign : all;
    })
    .replace(/\{,\}/g, ",")
    .replace(/\{\}(?=[_^])/g, "")
    .replace(/\\([% ])/g, "$1")
    .replace(/\\text\{([^\\{}-]*)\}/g, "$1")
    .replace(/([_^])\{(-?\d+)\}/g, (_, way, digits) =>
      shifted(digits, way === "^" ? "raised" : "lowered"),
    );
  if (!/[\\{}]/.test(plain)) return plain.replaceAll("-", "−");
  // An empty group keeps the dollar signs from being taken for money.
  const enclosed = `$${tex}$`;
  return stretchesOf(enclosed)[0]?.kind === "maths" ? enclosed : `\${}${tex}{}$`;
}

/** Whether `written` would still be seen as maths between these characters. If not, brackets enclose it. */
export function mathsBetween(before: string, written: string, after: string): string {
  const touches = /[\p{L}\p{N}\\$]$/u.test(before.slice(-2)) || /^[\d$]/.test(after);
  return touches && written.startsWith("$") ? `\\(${written.slice(1, -1)}\\)` : written;
}
