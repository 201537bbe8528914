import { hasMaths, stretchesOf } from "./maths";

const SIGNS = new Map(
  `times=× cdot=× div=÷ pm=± mp=∓ le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ lt=< gt=> ne=≠ neq=≠
  approx=≈ infty=∞ circ=° degree=° to=→ rightarrow=→ longrightarrow=→ rightleftharpoons=⇌ pi=π
  theta=θ alpha=α beta=β gamma=γ delta=δ lambda=λ mu=μ rho=ρ sigma=σ phi=φ omega=ω Delta=Δ Omega=Ω
  pounds=£ ldots=… dots=… cup=∪ int=∫ sum=∑ prime=' lvert=| rvert=| left= right= displaystyle=`
    .split(/\s+/)
    .map((pair): [string, string] => [pair.split("=")[0] ?? "", pair.split("=")[1] ?? ""]),
);

/** Braces with no braces inside, and the command that they belong to. */
const INNERMOST =
  /(\d ?)?\\[dt]?frac ?(\{[^{}]*\}|\d) ?(\{[^{}]*\}|\w)|\\sqrt ?(?:\[(\w+)\])? ?\{([^{}]*)\}|([_^])\{([^{}]*)\}|\\(dot|overline)\{(\d+)\}|\\(?:text[a-z]*|math[a-z]+|operatorname|ce|pu|vec|boxed|(?:over|under)line|hat|bar|tilde) ?\{([^{}]*)\}/g;
const CALL = /\\(sin|cos|tan|ln|log|exp) ?\{([^{}]*)\}/g;
const DEEPEST = 12;

function grouped(tex: string): string {
  const bare = tex.replace(/[{}]/g, "").trim();
  return /^(-?[\d.]+|\p{L})$/u.test(bare) ? bare : `(${bare})`;
}

function withoutBraces(
  _: string,
  ...[whole, above, below = "", degree, root, raised, index = "", dotted, digits = "", text = ""]: (
    string | undefined
  )[]
): string {
  if (above) return `${whole ? `${whole.trim()} ` : " "}${grouped(above)}/${grouped(below)} `;
  if (root) return degree ? `(${root})^(1/${degree})` : `√${grouped(root)} `;
  if (raised) return raised + (/^\d*[+-]$/.test(index) ? index : grouped(index));
  return dotted ? digits.replace(/\d/g, "$&\u0307") : text;
}

function plainTex(tex: string): string {
  let text = tex
    .replace(/\{,\}|&|\\\\/g, ",")
    .replace(/\\(begin|end)\{\w+\}/g, (_, edge) => (edge === "begin" ? "(" : ")"))
    .replace(/\\(left|right)\./g, "")
    .replace(/\{\}(?=[_^])/g, "")
    .replace(/\\binom\{(\w+)\}\{(\w+)\}/g, "C($1,$2)")
    .replace(/\\([a-z]+)/gi, (command, name) => SIGNS.get(name) ?? command)
    .replace(/\^\{?°\}?/g, "°")
    .replace(/\\\{/g, "⦃")
    .replace(/\\\}/g, "⦄");
  for (let depth = 0; depth < DEEPEST; depth++)
    text = text.replace(INNERMOST, withoutBraces).replace(CALL, "$1($2)");
  return text
    .replace(/\\sqrt/g, "√")
    .replace(/\\q?quad|\\[,;:! ]|~/g, " ")
    .replace(/[\\{}]/g, "")
    .replace(/[⦃⦄]/g, (brace) => (brace === "⦃" ? "{" : "}"))
    .replace(/\s+/g, " ")
    .replace(/\( | \)/g, (bracket) => bracket.trim())
    .trim();
}

/** The text as a person would type or say it: 3/4 for $\frac{3}{4}$. */
export function plainMaths(text: string): string {
  if (!hasMaths(text)) return text;
  return stretchesOf(text)
    .map((stretch) => (stretch.kind === "words" ? stretch.text : plainTex(stretch.text)))
    .join("");
}
