import { plainSigns } from "@/lib/judge/words/letters";

/** One substance of a formula or an equation. */
export interface Species {
  coefficient: number;
  /** Its symbols, numbers and brackets. In SO42- it also holds the size of the charge. */
  body: string;
  /** Empty, or a sign with its size in front where that was set apart: "2-". */
  charge: string;
  state: string;
}

const MOST_CHARACTERS = 200;
const ARROWS = [/<?-?->|<?=+>|[→⟶⇌⇋⇄↔=>]/, /<?-+>|<?=+>|[→⟶⇌⇋⇄↔=>]/, /<?->|[→⟶⇌⇋⇄↔=]/];
/** What is written over and under an arrow, as in "->[light] ". */
const CONDITIONS = /(?<=[>→⟶⇌])(\[[^\]]*\]){1,2}(?= +[^+ ])/;
/** A plus that is no charge, since another substance comes after it. */
const PLUS = /\+(?= ?(?:[\d./]+ ?)?(?!\((?:aq|[slg])\))[a-z([])/i;
const SPECIES =
  /^([\d./]*) ?([a-z([][a-z\d()[\]. ]*?)(?:[ ^]+\(?(\d*)([+-])\)?|\^?\(?([+-])(\d)\)?|([+-]+))? ?(?:\((aq|[slg])\))?$/i;

function speciesOf(text: string): Species | undefined {
  const [, count, body, size = "", sign, signFirst, sizeLast = "", signs = "", state = ""] =
    SPECIES.exec(text.trim().replace(/(?<=[a-z])1(?=[+-]$)/i, "")) ?? [];
  if (!body || /(^| )[a-z]{2,} [^(\d]/.test(body)) return undefined;
  const [above = 1, below = 1] = count ? count.split("/").map(Number) : [];
  const magnitude = size || sizeLast || String(signs.length);
  // An electron's sign is often left out.
  const polarity = sign ?? signFirst ?? (body === "e" ? "-" : signs.charAt(0));
  const isApart = sign !== undefined || signFirst !== undefined || signs.length > 1;
  return {
    coefficient: above / below,
    body: body.replaceAll(" ", "").replaceAll("[", "(").replaceAll("]", ")"),
    charge: isApart ? `${Number(magnitude) || 1}${polarity}` : polarity,
    state: state.toLowerCase(),
  };
}

/** Each way of reading a text as one or two sides. A dash before an arrow may be a charge. */
export function sidesIn(written: string): Species[][][] {
  if (written.length > MOST_CHARACTERS) return [];
  const raised = written.replace(/[⁰¹²³⁴-⁹]*[⁺⁻]/g, (charge) => `^${charge.normalize("NFKC")}`);
  const text = plainSigns(
    raised.replace(/[·•∙]/g, ".").replace(/[²³⁴-⁹]/g, (digit) => digit.normalize("NFKC")),
  )
    .replace(/[_{}]|\.$/g, "")
    .replace(CONDITIONS, "")
    .replaceAll("*", ".");
  return ARROWS.flatMap((arrow) => {
    const sides = text.split(arrow).map((side) => side.split(PLUS).map(speciesOf));
    const isWhole = sides.length <= 2 && sides.every((side) => !side.includes(undefined));
    return isWhole ? [sides as Species[][]] : [];
  });
}

/** Equal however the charge was typed: SO4^2-, SO4 2-, SO4-2 and SO42-. */
export function spellingOf({ body, charge }: Species): string {
  return body + charge.replace(/^1(?=\D)/, "");
}
