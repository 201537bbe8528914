import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { markScopes } from "./scope";
import { isThing } from "./term";
import type { Clause, Passage } from "./term";
import { addTerms } from "./terms";
import { sentencesOf } from "./tokens";
import type { Respell, Token } from "./tokens";

/** In terms. A text with no punctuation is cut up, since long clauses are slow to compare. */
const LONGEST_CLAUSE = 24;

function jointAt({ text, kind, isAfterPause }: Token, tongue: Tongue): Clause["joint"] | undefined {
  const { language, grammar } = tongue;
  if (kind === "word" && (language.and.has(text) || text === "+")) return "and";
  if (kind === "word" && language.or.has(text)) return "or";
  if (kind === "word" && grammar.openers.has(text)) return "opener";
  return isAfterPause ? "pause" : undefined;
}

function restartsAt(
  tokens: Token[],
  at: number,
  clause: Clause | undefined,
  tongue: Tongue,
): boolean {
  const { restarts, auxiliaries, scales } = tongue.grammar;
  const [last, next = ""] = [clause?.terms.at(-1), tokens[at + 1]?.text];
  if (!last || !isThing(last) || last.isLight || !restarts.has(tokens[at]?.text ?? ""))
    return false;
  const isAfterDenial = clause?.terms.some(({ kind }) => kind === "denial") ?? false;
  return isAfterDenial && (auxiliaries.has(next) || Boolean(scales.get(next)?.sign));
}

/** Reads a text as clauses of terms. */
export function passageOf(text: string, tongue: Tongue, respell?: Respell): Passage {
  const { grammar } = tongue;
  const [clauses, words, written]: [Clause[], string[], string[]] = [[], [], []];
  sentencesOf(text, tongue, respell).forEach((tokens, sentence) => {
    let clause: Clause | undefined;
    let link = "";
    const isSupposed = tokens.some(({ text }) => grammar.supposing.has(text));
    for (const [at, token] of tokens.entries()) {
      const place = words.push(token.text);
      written.push(token.written);
      const joint =
        jointAt(token, tongue) ?? (restartsAt(tokens, at, clause, tongue) ? "pause" : undefined);
      if (!clause || clause.terms.length > (joint ? 0 : LONGEST_CLAUSE)) {
        const begun = { terms: [], hasPronoun: false, pronouns: [], isSupposed, length: 0 };
        clause = {
          ...begun,
          at: clauses.length,
          sentence,
          joint: clause ? (joint ?? "opener") : "start",
        };
        clauses.push(clause);
        link = "";
      }
      if (joint && joint !== "pause") continue;
      clause.length += 1;
      const small = token.kind === "word" ? token.text : "";
      if (grammar.pronouns.has(small)) {
        clause.hasPronoun = true;
        clause.pronouns.push({ place, link });
      } else if (grammar.auxiliaries.has(small))
        [clause.auxiliaryAt, link] = [clause.auxiliaryAt ?? place, ""];
      else if (grammar.links.has(small)) link = grammar.links.get(small) ?? "";
      else if (!grammar.empty.has(small)) addTerms(tokens, at, { place, clause, link }, tongue);
    }
  });
  markScopes(clauses, tongue);
  const said = clauses.filter(({ terms }) => terms.length > 0);
  return { clauses: said, terms: said.flatMap(({ terms }) => terms), words, written };
}
