import { escaped } from "@/lib/formats/write/moodle-xml";
import { childrenOf, readXml, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { mathmlOf } from "@/lib/quiz/mathml";
import type { Stretch } from "@/lib/quiz/maths";

/** The signs that MathML sets above a letter, and the combining ones that Word wants for them. */
const ACCENTS = new Map(
  Object.entries({
    "˙": "\u0307",
    "¨": "\u0308",
    "^": "\u0302",
    ˆ: "\u0302",
    "~": "\u0303",
    "˜": "\u0303",
    "→": "\u20d7",
    "‾": "\u0305",
    ˉ: "\u0305",
  }),
);

/** An empty place would be drawn as a box to be filled. */
const NOTHING = "<m:r><m:rPr><m:nor/></m:rPr><m:t>\u200b</m:t></m:r>";

const tag = (name: string, inside: string): string => `<m:${name}>${inside}</m:${name}>`;
const setting = (name: string, value: string): string => `<m:${name} m:val="${escaped(value)}"/>`;

function run(text: string, properties = ""): string {
  const shown = text.replace(/[\u2061-\u2064\u200b]/g, "");
  const font = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>';
  const words = `<m:t xml:space="preserve">${escaped(shown)}</m:t>`;
  return shown && tag("r", (properties && tag("rPr", properties)) + font + words);
}

/** Maths as one of Word's equations, unless its TeX is faulty. */
export function equationOf(maths: Stretch): string | undefined {
  const mathml = mathmlOf(maths);
  return mathml && tag("oMath", ommlOf(readXml(mathml)));
}

function ommlOf(element: XmlElement): string {
  const { name, attributes } = element;
  const children = childrenOf(element);
  const parts = children.map(ommlOf);
  const all = parts.join("");
  const part = (as: string, at: number): string => tag(as, parts[at] || NOTHING);
  const text = textOf(element);
  switch (name) {
    case "mi":
      return run(
        text,
        text.length > 1 || attributes.mathvariant === "normal" ? setting("sty", "p") : "",
      );
    case "mn":
    case "mo":
      return children.length > 0 ? all : run(text);
    case "mtext":
      return run(text.replaceAll("\u00a0", " "), "<m:nor/>");
    case "mspace":
      return parseFloat(attributes.width ?? "") > 0.1 ? run("\u2009") : "";
    case "mphantom":
    case "annotation":
      return "";
    case "mfrac": {
      const hasBar = parseFloat(attributes.linethickness ?? "") !== 0;
      return tag(
        "f",
        (hasBar ? "" : tag("fPr", setting("type", "noBar"))) + part("num", 0) + part("den", 1),
      );
    }
    case "msqrt":
      return tag("rad", `${tag("radPr", setting("degHide", "1"))}<m:deg/>${tag("e", all)}`);
    case "mroot":
      return tag("rad", part("deg", 1) + part("e", 0));
    case "msup":
      return tag("sSup", part("e", 0) + part("sup", 1));
    case "msub":
      return tag("sSub", part("e", 0) + part("sub", 1));
    case "msubsup":
    case "munderover":
      return tag("sSubSup", part("e", 0) + part("sub", 1) + part("sup", 2));
    case "mmultiscripts": {
      const at = children.findIndex((child) => child.name === "mprescripts");
      const base =
        at === 1
          ? (parts[0] ?? "")
          : tag("sSubSup", part("e", 0) + part("sub", 1) + part("sup", 2));
      return at < 0
        ? base
        : tag("sPre", part("sub", at + 1) + part("sup", at + 2) + tag("e", base));
    }
    case "munder":
      return tag("limLow", part("e", 0) + part("lim", 1));
    case "mover": {
      const accent = ACCENTS.get(textOf(children[1]));
      if (!accent) return tag("limUpp", part("e", 0) + part("lim", 1));
      return tag("acc", tag("accPr", setting("chr", accent)) + part("e", 0));
    }
    case "menclose":
      return enclosed(attributes.notation ?? "", all);
    case "mtable":
      return tag("m", all);
    case "mtr":
      return tag("mr", all);
    case "mtd":
      return tag("e", all);
    default:
      return fenced(children, parts) ?? all;
  }
}

function enclosed(notation: string, inside: string): string {
  if (notation === "top" || notation === "bottom")
    return tag("bar", tag("barPr", setting("pos", notation.slice(0, 3))) + tag("e", inside));
  const struck = ["hideTop", "hideBot", "hideLeft", "hideRight", "strikeBLTR"].map((name) =>
    setting(name, "1"),
  );
  return tag(
    "borderBox",
    (notation.includes("strike") ? tag("borderBoxPr", struck.join("")) : "") + tag("e", inside),
  );
}

/** Brackets that grow with what they hold. */
function fenced(children: XmlElement[], parts: string[]): string | undefined {
  const [first, last] = [children[0], children.at(-1)];
  const isFence = (sign?: XmlElement): boolean =>
    sign?.name === "mo" && sign.attributes.fence === "true";
  if (children.length < 3 || !isFence(first) || !isFence(last)) return undefined;
  if (children.slice(1, -1).some(isFence)) return undefined;
  const signs = setting("begChr", textOf(first)) + setting("endChr", textOf(last));
  return tag("d", tag("dPr", signs) + tag("e", parts.slice(1, -1).join("")));
}
