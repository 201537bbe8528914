import {
  texAccent,
  texFenced,
  texFraction,
  texRoot,
  texScripts,
  texSigns,
  texTable,
  texWords,
} from "./tex";
import { childrenOf, textOf } from "./xml";
import type { XmlElement } from "./xml";

const UNSEEN = /^(annotation|annotation-xml|mphantom|none|mprescripts)$/;
/** Content MathML, and sums set out in columns. */
const UNREADABLE = /^(apply|mstack|mlongdiv|mglyph|merror)$/;
const [OPENERS, CLOSERS] = [/^[([{|]$/, /^[)\]}|]$/];

/** A `math` element as TeX, which `writtenMaths` puts into a text. Undefined if TeX would lose some of it. */
export function mathmlTex(math: XmlElement): string | undefined {
  return isReadable(math) ? texOf(math).trim() : undefined;
}

function isReadable(element: XmlElement): boolean {
  if (UNSEEN.test(element.name)) return true;
  return !UNREADABLE.test(element.name) && childrenOf(element).every(isReadable);
}

function texOf(element: XmlElement): string {
  const { name, attributes } = element;
  if (UNSEEN.test(name)) return "";
  const children = childrenOf(element);
  if (name === "mtable") return texTable(children.map((row) => childrenOf(row, "mtd").map(texOf)));
  const parts = children.map(texOf);
  const [first = "", second = "", third = ""] = parts;
  const sign = (at: number): string => textOf(children.at(at)).trim();
  switch (name) {
    case "mi":
    case "mn":
    case "mo": {
      const signs = texSigns(textOf(element).trim());
      return /^\p{L}{2,}$/u.test(signs) ? `\\mathrm{${signs}}` : signs;
    }
    case "mtext":
    case "ms":
      return texWords(textOf(element));
    case "mspace":
      return parseFloat(attributes.width ?? "") > 0 ? "\\," : "";
    case "mfrac":
      return texFraction(first, second, parseFloat(attributes.linethickness ?? "") !== 0);
    case "msqrt":
      return texRoot(parts.join(""));
    case "mroot":
      return texRoot(first, second);
    case "msup":
      return texScripts(first, "", second);
    case "msub":
      return texScripts(first, second, "");
    case "msubsup":
    case "munderover":
      return texScripts(first, second, third);
    case "munder":
      if (/^[_\u0332¯‾]$/.test(sign(1))) return `\\underline{${first}}`;
      return /^\\\w+ $/.test(first)
        ? texScripts(first, second, "")
        : `\\underset{${second}}{${first}}`;
    case "mover":
      return sign(1).length === 1 ? texAccent(first, sign(1)) : `\\overset{${second}}{${first}}`;
    case "mmultiscripts": {
      const at = children.findIndex((child) => child.name === "mprescripts");
      const before = at < 0 ? "" : texScripts("", parts[at + 1] ?? "", parts[at + 2] ?? "");
      return before + (at === 1 ? first : texScripts(first, second, third));
    }
    case "mfenced": {
      const { open = "(", close = ")", separators = "," } = attributes;
      return texFenced(open, parts.join(texSigns(separators.trim().charAt(0))), close);
    }
    case "menclose":
      return `\\${enclosureOf(attributes.notation ?? "")}{${parts.join("")}}`;
    case "semantics":
    case "maction":
      return first;
    default: {
      if (children.length === 0) return texSigns(textOf(element).trim());
      const isFenced = children.length === 3 && OPENERS.test(sign(0)) && CLOSERS.test(sign(2));
      return isFenced ? texFenced(sign(0), second, sign(2)) : parts.join("");
    }
  }
}

function enclosureOf(notation: string): string {
  if (notation.includes("strike")) return "cancel";
  if (/box|circle/.test(notation)) return "boxed";
  if (notation === "radical") return "sqrt";
  return notation === "bottom" ? "underline" : "overline";
}
