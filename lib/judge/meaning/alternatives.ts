const MOST_ALTERNATIVES = 6;

const lengthOf = (text: string): number => text.trim().split(/\s+/).length;

/** The ways to read an author's "moves/flows faster" or "heat or light". Any one of them will do. */
export function alternativesIn(text: string, or: Set<string>): string[] {
  const joint = [
    String.raw`(?<=\p{L}{2}) ?/ ?(?=\p{L}{2})`,
    ...[...or].map((word) => ` ${word} `),
  ].join("|");
  const sides = text.split(new RegExp(joint, "iu"));
  const [first = "", second = ""] = sides;
  if (sides.length === 1 || sides.length > MOST_ALTERNATIVES) return [text];
  const lengths = sides.map(lengthOf);
  const areWhole = text.includes(" / ") || Math.max(...lengths) - Math.min(...lengths) <= 1;
  if (sides.length > 2) return areWhole ? sides : [text];
  const byWord = [
    `${first} ${second.replace(/^\S+/, "")}`,
    `${first.replace(/\S+$/, "")} ${second}`,
  ];
  const isOneWord = Math.min(...lengths) === 1 && !text.includes(" / ");
  return areWhole && !isOneWord && !/\S\/\S/.test(text) ? [...sides, ...byWord] : byWord;
}
