import { QUESTION_STYLES, TEST_STYLES } from "@/lib/formats/test-styles";
import { attribute, styleId } from "./paragraphs";

/** In twentieths of a point. The text fits on both A4 and Letter. */
export const PAGE = { width: 11_906, height: 16_838, margin: 1134, text: 9638 };

/** How far a question's words stand in from its number, in twentieths of a point. */
export function indentFor(typeSize: number): number {
  return typeSize * 44;
}

const tab = (way: string, at: number, leader = "none"): string =>
  `<w:tab w:val="${way}" w:leader="${leader}" w:pos="${Math.round(at)}"/>`;
const tabs = (...each: string[]): string => `<w:tabs>${each.join("")}</w:tabs>`;
const border = (side: string): string =>
  `<w:${side} w:val="single" w:sz="6" w:space="4" w:color="666666"/>`;

export function stylesXml(typeSize: number, language: string): string {
  const indent = indentFor(typeSize);
  const size = (ems: number): string => {
    const halfPoints = Math.round(2 * typeSize * ems);
    return `<w:sz w:val="${halfPoints}"/><w:szCs w:val="${halfPoints}"/>`;
  };
  const space = (before: number, after = 0): string =>
    `<w:spacing w:before="${Math.round(before * typeSize * 20)}" w:after="${Math.round(after * typeSize * 20)}"/>`;
  const inset = `<w:ind w:left="${indent}"/>`;
  const marksTab = tabs(tab("right", PAGE.text));
  const blanks = [0.42, 0.6, 0.78, 1].map((share) =>
    tab(share < 1 ? "left" : "right", share * PAGE.text, "underscore"),
  );
  const small: [string, string] = [inset, size(0.85)];
  const looks: Record<keyof typeof TEST_STYLES, [paragraph: string, text?: string]> = {
    title: ['<w:keepNext/><w:outlineLvl w:val="0"/>', `<w:b/>${size(1.7)}`],
    details: [`<w:pBdr>${border("bottom")}</w:pBdr>${space(0.2, 0.6)}`, size(0.9)],
    blanks: [tabs(...blanks) + space(1.4, 0.6), '<w:sz w:val="22"/>'],
    remark: [space(0.6), `<w:i/>${size(0.85)}`],
    instruction: [space(0.2) + inset, `<w:i/>${size(0.85)}`],
    picture: [space(0, 0.3) + inset],
    spot: ['<w:jc w:val="center"/>', '<w:b/><w:sz w:val="20"/>'],
    option: [space(0.35) + inset],
    prompt: [space(0.35) + inset],
    working: [
      `<w:pBdr>${["top", "left", "bottom", "right"].map(border).join("")}</w:pBdr><w:ind w:left="${indent + 90}" w:right="90"/>`,
      size(0.85),
    ],
    line: [tabs(tab("right", PAGE.text, "underscore")) + space(1) + inset],
    key: [marksTab + space(0.6)],
    keyLead: [marksTab + space(0.6)],
    keyPart: [inset],
    accept: small,
    reject: small,
    rule: small,
    footer: [marksTab, '<w:sz w:val="16"/>'],
  };
  const style = (
    name: string,
    basedOn: string,
    [paragraph, text = ""]: [string, string?],
  ): string =>
    `<w:style w:type="paragraph"${name.startsWith("Quiz") ? ' w:customStyle="1"' : ""} w:styleId="${styleId(name)}"><w:name w:val="${name}"/>` +
    `<w:basedOn w:val="${styleId(basedOn)}"/><w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${text}</w:rPr></w:style>`;
  const { typed, ...others } = QUESTION_STYLES;
  return [
    '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/>',
    `${size(1)}<w:lang w:val="${attribute(language)}"/></w:rPr></w:rPrDefault></w:docDefaults>`,
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>',
    style(typed, "Normal", [`<w:keepLines/>${marksTab}${space(1.3, 0.2)}`]),
    ...Object.values(others).map((name) => style(name, typed, [""])),
    ...Object.entries(TEST_STYLES).map(([role, name]) =>
      style(name, "Normal", looks[role as keyof typeof looks]),
    ),
  ].join("");
}

/** A list for each sheet, which begins at that sheet's first number. */
export function numberingXml(starts: number[], typeSize: number): string {
  const indent = indentFor(typeSize);
  const level = (depth: number, start: number, format: string, text: string): string =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>` +
    `<w:pPr><w:ind w:left="${depth === 0 ? indent : 2 * indent}" w:hanging="${indent}"/></w:pPr><w:rPr><w:b/></w:rPr></w:lvl>`;
  const designs = starts.map(
    (start, at) =>
      `<w:abstractNum w:abstractNumId="${at + 1}"><w:multiLevelType w:val="multilevel"/>` +
      `${level(0, start, "decimal", "%1.")}${level(1, 1, "upperLetter", "%2")}</w:abstractNum>`,
  );
  const lists = starts.map(
    (_, at) => `<w:num w:numId="${at + 1}"><w:abstractNumId w:val="${at + 1}"/></w:num>`,
  );
  return [...designs, ...lists].join("");
}
