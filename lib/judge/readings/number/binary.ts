import { accept, refuse } from "@/lib/judge/judgements";
import type { Reader } from "@/lib/judge/readings/reader";

/** Without spaces, and without a mark of its base such as 0x or ₂. */
function digitsIn(text: string): string | undefined {
  const bare = text.trim().replace(/^0x|^0b(?=[01 ]+$)|^#|[₀-₉]+$| /gi, "");
  return /^[\da-f]+$/i.test(bare) ? bare.toUpperCase() : undefined;
}

/** A number in base 2 or 16. Its leading zeros count where the question says how many bits. */
export const readBinary: Reader = (answer, { says, question, form }) => {
  const isInBase = says("binary")
    ? /^[01 ]{3,}$/.test(answer)
    : /\b(to|in|into) hex/i.test(question);
  const wanted = isInBase ? digitsIn(answer) : undefined;
  if (!wanted) return undefined;
  const isSized = form ? form === "asWritten" : /\b(\d+|four|eight)[- ]?bit|\bbyte/i.test(question);
  const short = wanted.replace(/^0+/, "");
  return {
    isStrict: true,
    form: isSized ? "asWritten" : "any",
    judge(text) {
      const typed = digitsIn(text);
      if (!typed) return undefined;
      if (typed.replace(/^0+/, "") !== short) return refuse("otherNumber");
      return isSized && typed.length !== wanted.length ? refuse("notation") : accept("number");
    },
    facts: () => [{ code: "value", values: { value: answer } }],
    samples: () => [short, `0${wanted}`, `${wanted}0`],
  };
};
