import { plainSigns } from "@/lib/judge/words/letters";
import { plainMaths } from "@/lib/quiz/plain-maths";

/** In order, so that "greater than or equal to" is not taken for "greater than". */
const SAID: [RegExp, string][] = [
  [/(?:\bis )?\b(?:(?:greater|more|bigger) than or equal(?: to)?|at least)\b|>=|⩾|≧/gi, "≥"],
  [/(?:\bis )?\b(?:(?:less|smaller) than or equal(?: to)?|at most)\b|<=|=<|⩽|≦/gi, "≤"],
  [/(?:\bis )?\b(?:greater|more|bigger) than\b|\b(?:er )?større enn\b/gi, ">"],
  [/(?:\bis )?\b(?:less|smaller) than\b|\b(?:er )?mindre enn\b/gi, "<"],
  [/(?:\bis )?\bnot equal to\b|!=|<>|=\/=/gi, "≠"],
  [/\b(?:is equal to|equals|is|er)\b|==/gi, "="],
  [/\bplus or minus\b|\+\/-|(?<=^|=|\() ?\+ ?-|\+-(?= ?(?:√|sqrt))/gi, "±"],
  [/\bpluss?\b/gi, "+"],
  [/\b(?:minus|take away)\b/gi, "-"],
  [/ factorial\b/gi, "!"],
  [/\b(?:times|ganger)\b|∙|⋅/gi, "*"],
  [/\b(?:divided by|over|delt på)(?!\w)/gi, "/"],
  [/ ?\b(?:to the power(?: of)?|opphøyd i)\b ?|\*\*/gi, "^"],
  [/ ?squared\b/gi, "^2"],
  [/ ?cubed\b/gi, "^3"],
  [/\bcube root(?: of)?\b|cbrt|\^3√/gi, "∛"],
  [/(?:square )?root(?: of\b)?|sqrt|\broten av\b/gi, "√"],
  [/ ?\bdegrees\b/gi, "°"],
  [/(?<![a-z]{2})pi(?![a-z]{2})/gi, "π"],
  [/theta/gi, "θ"],
  [/\binf(?:inity)?\b/gi, "∞"],
  [/cosec/gi, "csc"],
  [/\ba(?=(?:sin|cos|tan)\()/gi, "arc"],
  [/\blg/gi, "log"],
  [/log(\d+)\(/gi, "log_$1("],
];

export const FUNCTION = /(?:arc)?(?:sin|cos|tan)h?|sec|csc|cot|ln|log|exp|abs/gi;
const BARE_TEX = /\\(d?frac|sqrt|cdot|times|pi|left|sin|cos|tan|ln|log|[lg]eq?\b)/;
const RAISED = /[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᵐᵗ]+/g;

/** Typed algebra with one sign for each operation, however it was keyed or said. */
export function inSigns(written: string): string {
  const text = plainSigns(
    (BARE_TEX.test(written) ? plainMaths(`\\(${written}\\)`) : written)
      .replace(/[₀-₉]+/g, "_$&")
      .replace(/[′’]/g, "'")
      .replace(RAISED, (raised) => {
        const plain = raised.normalize("NFKC");
        return /^[-−]?\d+$|^.$/.test(plain) ? `^${plain} ` : `^(${plain})`;
      }),
  );
  return SAID.reduce((all, [said, sign]) => all.replace(said, sign), text)
    .replace(FUNCTION, (name) => name.toLowerCase())
    .replace(/\s+/g, " ")
    .replace(/(?<!\.)\.$/, "")
    .trim();
}

/** The place after the bracket that closes the one at `start`. */
function endOfBracket(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    depth += Number(text[at] === "(") - Number(text[at] === ")");
    if (depth === 0) return at + 1;
  }
  return Infinity;
}

const CALL = new RegExp(
  String.raw`(√|∛|${FUNCTION.source})((?:_\w+|_\(\w+\))?(?:\^-?\d+|\^\(-?\d+\))?) ?\(`,
);

/** The library would read sin(x)^2 as sin(x²), so each call gets brackets of its own. */
function withCallsClosed(text: string): string {
  const found = CALL.exec(text);
  if (!found) return text;
  const [opening, name = "", marks = ""] = found;
  const start = found.index + opening.length;
  const end = endOfBracket(text, start - 1);
  if (end > text.length) return text;
  const inside = withCallsClosed(text.slice(start, end - 1));
  const own: Record<string, string> = {
    "√": `sqrt(${inside})`,
    "∛": `sqrt[3]{${inside}}`,
    exp: `e^(${inside})`,
  };
  const call = own[name] ?? `${name}${marks}(${inside})`;
  return `${text.slice(0, found.index)}(${call})${withCallsClosed(text.slice(end))}`;
}

const MOST_FACTORIAL = 20;

function factorial(whole: string, digits: string): string {
  const count = Number(digits);
  const factors = Array.from({ length: Math.min(count, MOST_FACTORIAL) }, (_, at) => count - at);
  return count > MOST_FACTORIAL ? whole : `(${factors.join("*") || 1})`;
}

/** One side of an equation, rewritten where the library's grammar differs from a pupil's. */
export function forLibrary(side: string): string {
  const text = side
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replace(
      /(?<![\d.^_/])(\d+) (\d+) ?\/ ?(\d+)/g,
      (_, whole, above, below) => `(${whole * below + Number(above)}/${below})`,
    )
    .replace(/(?<![\d.])(\d+) ?!/g, factorial)
    .replace(/\|([^|]+)\|/g, "abs($1)")
    .replace(/(sin|cos|tan) ?\(?([\d.]+) ?°\)?/g, "$1($2π/180)")
    .replace(/ ?°/g, "")
    .replace(/([√∛]) ?([\d.]+|\p{L})/gu, "$1($2)")
    // Most keyboards have no ², so a digit straight after a letter is a power.
    .replace(new RegExp(String.raw`(${FUNCTION.source})|([a-z])(?=\d)`, "gi"), (found, name) =>
      name ? found : `${found}^`,
    )
    .replace(/(?<=[a-z\d]\))([23])(?![\w.(])/g, "^$1")
    .replace(/(^|[(^*/]) ?\+/g, "$1");
  return withCallsClosed(text);
}
