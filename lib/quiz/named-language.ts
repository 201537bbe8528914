/** Each language's name in English, in Norwegian and in itself. */
const NAMES: Record<string, string> = {
  en: "english|engelsk|anglais|englisch|inglés",
  fr: "french|fransk|français",
  de: "german|tysk|deutsche?",
  es: "spanish|spansk|español",
  it: "italian|italiensk|italiano",
  pt: "portuguese|portugisisk|português",
  nb: "norwegian|norsk|bokmål|nynorsk",
  sv: "swedish|svensk|svenska",
  da: "danish|dansk",
  pl: "polish|polsk|polsku",
  nl: "dutch|nederlandsk?",
  cy: "welsh|cymraeg",
  ga: "irish|gaeilge",
  la: "latin",
};

const NAME = `(${Object.values(NAMES).join("|")})(?!\\p{L})`;

/** "In French cooking" and "the French king" name no language to answer in. */
const ASKS_IN = new RegExp(
  [
    `(?:^|\\s)(?:in|into|to|på|til|en|auf|ins|al) ${NAME}\\s*(?:[?:.!()"“«…]|(?:is|are|er)\\W*$|$)`,
    `(?:^|\\s)${NAME} (?:for|word for|translation|ord for)\\b`,
    `\\binto ${NAME},`,
    `^${NAME}\\s*[:–-]\\s`,
    `\\(${NAME}\\)`,
  ].join("|"),
  "iu",
);

/** The tag of the language that a question wants its answer in: fr for "The French for dog?" */
export function languageAskedFor(question: string): string | undefined {
  const name = ASKS_IN.exec(question)?.slice(1).find(Boolean)?.toLowerCase();
  if (name === undefined) return undefined;
  return Object.entries(NAMES).find(([, names]) => new RegExp(`^(${names})$`).test(name))?.[0];
}
