import { plainSigns } from "@/lib/judge/words/letters";

export function compact(text: string): string {
  return plainSigns(text)
    .toLowerCase()
    .replace(/(?<=\d) ?x ?(?=10\^)/g, "*")
    .replace(/\s+/g, " ")
    .replace(/ ?([^\w ]) ?/g, "$1")
    .replace(/(?<=\d) (?=[a-z])|(?<=log|ln|sin|cos|tan) /g, "")
    .trim();
}

/** Whether the question holds this number or expression whole, and not as part of a longer one. */
function standsIn(question: string, text: string): boolean {
  const [whole, part] = [compact(question), compact(text)];
  for (let at = whole.indexOf(part); at >= 0 && part; at = whole.indexOf(part, at + 1)) {
    const [before, after] = [whole.slice(0, at), whole.slice(at + part.length)];
    const runsBack = /[\d+*/^(-]$|\d[.,]$/.test(before) || (/\w$/.test(before) && /^\w/.test(part));
    const runsOn =
      /^([\d+*/^)-]|[.,]\d)/.test(after) ||
      (/\d$/.test(part) ? /^[a-z]\b/ : /^\w/).test(/\w$/.test(part) ? after : "");
    if (!runsBack && !runsOn) return true;
  }
  return false;
}

/** Whether the player has only copied what the question asked them to change. */
export function isCopied(question: string, answer: string, typed: string): boolean {
  return standsIn(question, typed) && !standsIn(question, answer);
}
