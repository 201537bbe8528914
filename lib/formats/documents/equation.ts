import { shifted } from "@/lib/formats/scripts";
import { childAt, childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { valueAt } from "./numbering";

const grouped = (text: string): string => (/^[\p{L}\p{N}.,]*$/u.test(text) ? text : `(${text})`);

/** One of Word's equations, written on a line: (a+b)/2, x², √3. */
export function equationText(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const part = (name: string): string => equationText(childAt(element, name));
  const scripts = (): string => shifted(part("sub"), "lowered") + shifted(part("sup"), "raised");
  switch (element.name) {
    case "t":
      return textOf(element);
    case "f":
      return `${grouped(part("num"))}/${grouped(part("den"))}`;
    case "sSup":
    case "sSub":
    case "sSubSup":
      return part("e") + scripts();
    case "sPre":
      return scripts() + part("e");
    case "rad":
      return `${shifted(part("deg"), "raised")}√${grouped(part("e"))}`;
    case "nary":
      return `${valueAt(element, "naryPr", "chr") ?? "∫"}${scripts()} ${part("e")}`;
    case "func":
      return `${part("fName")} ${part("e")}`;
    case "limLow":
      return part("e") + shifted(part("lim"), "lowered");
    case "d": {
      const sign = (name: string, usual: string): string => valueAt(element, "dPr", name) ?? usual;
      const inside = childrenOf(element, "e").map(equationText).join(sign("sepChr", "|"));
      return sign("begChr", "(") + inside + sign("endChr", ")");
    }
    default:
      return childrenOf(element)
        .map(equationText)
        .join(["eqArr", "m", "mr"].includes(element.name) ? "; " : "");
  }
}
