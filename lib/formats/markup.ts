const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }),
);
const DIGITS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

/** The text of a piece of HTML. Only for what is known to be HTML: elsewhere `<b>` may be an answer. */
export function plainText(html: string): string {
  return html
    .replace(/<(sup|sub)>(\d+)<\/\1>/g, (_, tag: keyof typeof DIGITS, digits: string) =>
      digits.replace(/\d/g, (digit) => DIGITS[tag].charAt(Number(digit))),
    )
    .replace(/<sup>/gi, "^")
    .replace(/<(br ?\/?|\/p|\/div|\/li)>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w{1,8});/g, (whole, name: string) => characterNamed(name) ?? whole)
    .trim();
}

function characterNamed(name: string): string | undefined {
  if (!name.startsWith("#")) return ENTITIES.get(name);
  const code = Number(`0${name.slice(1)}`);
  return code >= 0x20 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}
