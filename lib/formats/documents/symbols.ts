/** Stands where a sign or a formula could not be read. A question that holds it is doubted. */
export const LOST = "\ufffd";

/** Each run of signs is given under the code of its first. A space is a code with no known sign. */
function fontOf(runs: Record<number, string>): Map<number, string> {
  const codes = Object.entries(runs).flatMap(([first, signs]) =>
    Array.from(signs, (sign, at): [number, string] => [Number(first) + at, sign]),
  );
  return new Map(codes.filter(([, sign]) => sign !== " "));
}

/** Fonts that draw something other than the letters that are typed in them. */
const FONTS = new Map(
  Object.entries({
    symbol: fontOf({
      0x21: "!∀#∃%&∋()∗+,−./0123456789:;<=>?",
      0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
      0x61: "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
      0xa0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
      0xc0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
      0xf1: "⟩∫",
    }),
    wingdings: fontOf({
      0x4a: "☺ ☹",
      0x6c: "●○■☐☐☐☐",
      0x78: "☒",
      0x81: "①②③④⑤⑥⑦⑧⑨⑩ ①②③④⑤⑥⑦⑧⑨⑩",
      0x9e: "••▪○○○",
      0xa7: "▪☐  ★",
      0xd8: "•",
      0xdf: "←→↑↓    ←→↑↓",
      0xef: "⇐⇒⇑⇓⇔",
      0xfb: "✗✓☒☑",
    }),
    "wingdings 2": fontOf({
      0x2a: "☐",
      0x4f: "✗✓☒☑☒☒",
      0x6a: "①②③④⑤⑥⑦⑧⑨⑩",
      0x97: "•●○",
      0xa3: "☐",
    }),
    "wingdings 3": fontOf({ 0x21: "←→↑↓", 0x44: "⇄" }),
    webdings: fontOf({ 0x61: "✓ ☐", 0x72: "✗" }),
  }),
);

/** Programs keep a symbol font's codes here, where Unicode has no letters. */
const PRIVATE = { first: 0xf000, signs: /[\ue000-\uf8ff]/g };

/** What the text looks like in this font. */
export function drawnIn(font: string | undefined, text: string): string {
  const signs = FONTS.get(font?.replace(/['"]/g, "").toLowerCase() ?? "");
  if (!signs) return text.replace(PRIVATE.signs, LOST);
  return text.replace(/[!-~\xa1-\xff\uf020-\uf0ff]/g, (typed) => {
    const code = typed.charCodeAt(0) % PRIVATE.first;
    return code === 0x20 ? " " : (signs.get(code) ?? LOST);
  });
}

/** The sign that Word gives by its font and its code in hexadecimal. */
export function symbolAt(font: string | undefined, hex = ""): string {
  const code = parseInt(hex, 16);
  if (!code) return LOST;
  return drawnIn(font, String.fromCharCode(code < 0x100 ? code + PRIVATE.first : code));
}

export function checkBox(isTicked: boolean): string {
  return isTicked ? "☒" : "☐";
}
