import { MARKS } from "@/lib/formats/text/line";
import { childAt } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";
import { isColourful } from "./paragraphs";
import type { Look } from "./paragraphs";

/** Sets of Word's properties. The first set that has a property decides it. */
type Properties = (XmlElement | undefined)[];

function settingIn(properties: Properties, name: string): XmlElement["attributes"] | undefined {
  return properties.map((each) => childAt(each, name)).find(Boolean)?.attributes;
}

export function isOn(properties: Properties, name: string): boolean {
  const found = settingIn(properties, name);
  return !!found && !["0", "false", "off", "none", "white"].includes(found.val ?? "");
}

export function isStruck(properties: Properties): boolean {
  return isOn(properties, "strike") || isOn(properties, "dstrike");
}

export function marksOf(properties: Properties): number {
  const fill = settingIn(properties, "shd")?.fill ?? "";
  return (
    (isOn(properties, "highlight") ? MARKS.highlight : 0) |
    (/^(?!ffffff)[\da-f]{6}$/i.test(fill) ? MARKS.shading : 0) |
    (isColourful(settingIn(properties, "color")?.val) ? MARKS.colour : 0) |
    (isOn(properties, "u") ? MARKS.underline : 0) |
    (isOn(properties, "b") ? MARKS.bold : 0) |
    (isOn(properties, "i") ? MARKS.italic : 0)
  );
}

export function lookOf(properties: Properties, outerMarks: number): Look {
  const way = settingIn(properties, "vertAlign")?.val;
  const fonts = properties.map((each) => childAt(each, "rFonts")?.attributes);
  const font = fonts.find((each) => each?.ascii ?? each?.asciiTheme ?? each?.hAnsi);
  return {
    marks: outerMarks | marksOf(properties),
    shift: way === "superscript" ? "raised" : way === "subscript" ? "lowered" : undefined,
    font: font?.ascii ?? font?.hAnsi,
    isHidden: isOn(properties, "vanish"),
    isStruck: isStruck(properties),
  };
}
