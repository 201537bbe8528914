const FORMS = {
  raised: ["0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", "^"],
  lowered: ["0123456789+-−=()aeoxhklmnpst", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜ", "_"],
} as const;

/** Writes raised or lowered text: 10³ and H₂O, or x^(a+b) where Unicode lacks the letters. */
export function shifted(text: string, way: keyof typeof FORMS): string {
  const [plain, small, sign] = FORMS[way];
  const core = text.trim();
  // The "th" of 4th, a degree sign and a trade mark read the same on the line.
  if (way === "raised" && /^(st|nd|rd|th|e|er|ème|[°ºª®™*′']*)$/i.test(core)) return text;
  const letters = Array.from(core.replaceAll("–", "-"));
  const written = letters.every((letter) => plain.includes(letter))
    ? letters.map((letter) => small[plain.indexOf(letter)]).join("")
    : sign + (letters.length > 1 ? `(${core})` : core);
  return text.replace(core, () => written);
}
