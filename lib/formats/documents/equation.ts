import {
  texAccent,
  texFenced,
  texFraction,
  texRoot,
  texScripts,
  texSigns,
  texTable,
  texWords,
} from "@/lib/formats/tex";
import { childAt, childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { valueAt } from "./numbering";
import { isOn, isStruck } from "./word-looks";
import { drawnIn, symbolAt } from "./symbols";

const GONE = new Set(["del", "moveFrom"]);

function runTex(run: XmlElement): string {
  // A run has one set of properties as maths, and one as text.
  const properties = childrenOf(run, "rPr");
  if (isOn(properties, "vanish") || isStruck(properties)) return "";
  const text = childrenOf(run)
    .map((child) => {
      if (child.name === "sym") return symbolAt(child.attributes.font, child.attributes.char);
      return child.name === "t" ? drawnIn(undefined, textOf(child).replaceAll("\u200b", "")) : "";
    })
    .join("");
  if (isOn(properties, "nor")) return texWords(text);
  // TeX ignores spaces, but the one before a unit or a word matters.
  return text
    .split(/\s+(?=\p{L})/u)
    .map(texSigns)
    .join("\\ ");
}

/** One of Word's equations as TeX. */
export function equationTex(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || GONE.has(element.name)) return "";
  const part = (name: string): string => equationTex(childAt(element, name));
  const each = (parent: XmlElement): string[] => childrenOf(parent, "e").map(equationTex);
  const setting = (name: string): string | undefined => valueAt(element, `${element.name}Pr`, name);
  const scripted = (base: string): string => texScripts(base, part("sub"), part("sup"));
  switch (element.name) {
    case "r":
      return runTex(element);
    case "t":
      return texSigns(textOf(element));
    case "f":
      return texFraction(part("num"), part("den"), setting("type") !== "noBar");
    case "sSup":
    case "sSub":
    case "sSubSup":
      return scripted(part("e"));
    case "sPre":
      return scripted("") + part("e");
    case "rad":
      return texRoot(part("e"), part("deg"));
    case "nary":
      return `${scripted(texSigns(setting("chr") ?? "∫"))} ${part("e")}`;
    case "func":
      return `${part("fName").trimEnd()} ${part("e")}`;
    case "limLow":
      return texScripts(part("e"), part("lim"), "");
    case "limUpp":
      return `\\overset{${part("lim")}}{${part("e")}}`;
    case "acc":
      return texAccent(part("e"), setting("chr") ?? "\u0302");
    case "bar":
      return `\\${setting("pos") === "top" ? "overline" : "underline"}{${part("e")}}`;
    case "groupChr":
      return `\\${setting("pos") === "top" ? "overset" : "underset"}{${texSigns(setting("chr") ?? "⏟")}}{${part("e")}}`;
    case "borderBox":
      return `\\boxed{${part("e")}}`;
    case "phant":
      return ["0", "off", "false"].includes(setting("show") ?? "") ? "" : part("e");
    case "d": {
      const inside = each(element).join(texSigns(setting("sepChr") ?? "|"));
      return texFenced(setting("begChr") ?? "(", inside, setting("endChr") ?? ")");
    }
    case "eqArr":
      // An ampersand only lines the rows up.
      return texTable(each(element).map((row) => [row.replaceAll("\\&", "")]));
    case "m":
      return texTable(childrenOf(element, "mr").map(each));
    default:
      return childrenOf(element).map(equationTex).join("");
  }
}
