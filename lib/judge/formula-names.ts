import { accept, doubt, isAccepted } from "./judgements";
import { countCapitalisations } from "./readings/formula/elements";
import type { Rule } from "./rule";

const TOKEN = /[a-z][a-z\d]+/g;

/** "CO2" is carbon dioxide, unless it is the name that is asked for. */
export const formulaForName: Rule = ({ folded, language, scheme }) => {
  const text = folded.normalize("NFKC");
  const formula = text
    .match(TOKEN)
    ?.find((it) => language.formulae.has(it) || (/\d/.test(it) && countCapitalisations(it) > 0));
  if (!formula) return undefined;
  const { asked, context, stakes } = scheme;
  const isGiven = context.question.normalize("NFKC").toLowerCase().includes(formula);
  if (isGiven || /\p{N}/u.test(asked.answer)) return undefined;
  const name = language.formulae.get(formula);
  if (!name) return text === formula ? doubt("unreadable") : undefined;
  if (!isAccepted(context.judge({}, text.replaceAll(formula, name)))) return undefined;
  return context.says("name") || stakes.wording ? doubt("otherNotation") : accept("abbreviation");
};
