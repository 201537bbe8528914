import { accept, doubt, refuse } from "@/lib/judge/judgements";
import type { Context, Reader } from "@/lib/judge/readings/reader";
import { tidyAmount } from "./amount";
import { isSameUnit, measuresOf } from "./units";

/** A unit with no number, for a question such as "What is the unit of force?" */
export const readUnitName: Reader = (answer, context) => {
  const unit = tidyAmount(answer);
  const wanted = context.says("unitName") ? measuresOf(unit, context) : [];
  if (wanted.length === 0) return undefined;
  const isSymbolAsked = /symbol|abbreviat|stands? for|forkort/i.test(context.question);
  return {
    isStrict: false,
    judge(text) {
      const typed = tidyAmount(text);
      const isSameLetters = typed.toLowerCase() === unit.toLowerCase();
      if (isSymbolAsked) return isSameLetters && unit.length < 4 ? refuse("capitals") : undefined;
      if (isSameUnit(wanted.slice(0, 1), measuresOf(typed, context)))
        return isCopiedUnit(typed, context) ? doubt("repeatsQuestion") : accept("unit");
      return isSameLetters ? doubt("capitals") : undefined;
    },
    facts: () => [{ code: "unitName", values: { unit: answer } }],
    samples: () => [unit.toLowerCase(), unit.toUpperCase()],
  };
};

function isCopiedUnit(typed: string, { question }: Context): boolean {
  return ` ${question.toLowerCase().replace(/[?.,]/g, " ")} `.includes(` ${typed.toLowerCase()} `);
}
