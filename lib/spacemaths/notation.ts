import type { Locale } from "@/lib/i18n/locales";
import type { Op, Sum } from "./sums";

const SIGNS: Record<Locale, Record<Op, string>> = {
  en: { "+": "+", "-": "−", "*": "×", "/": "÷" },
  nb: { "+": "+", "-": "−", "*": "·", "/": ":" },
};

/** The operations' names in the catalogues and in addresses. */
export const OP_NAMES = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide" } as const;

export function writeOp(op: Op, locale: Locale): string {
  return SIGNS[locale][op];
}

/** A sum without its answer, as schools write it in this language. */
export function writeSum({ left, op, right }: Omit<Sum, "answer">, locale: Locale): string {
  return `${left} ${writeOp(op, locale)} ${right}`;
}
