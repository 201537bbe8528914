import { MarkScheme } from "./mark-scheme";
import { firstVerdict, RULES } from "./rules";
import { Trial } from "./trial";
import type { Dictionaries, Judge } from "./verdict";

const REMEMBERED_QUESTIONS = 2000;

/** A marking is an ordered list of rules, and the first that has a verdict gives it. */
export function createJudge(dictionaries: Dictionaries): Judge {
  const schemes = new Map<string, MarkScheme>();
  return (asked, typed, marking) => {
    const key = asked.question || asked.answer;
    let scheme = schemes.get(key);
    if (!scheme?.isFor(asked)) {
      if (schemes.size >= REMEMBERED_QUESTIONS) schemes.clear();
      scheme = new MarkScheme(asked);
      schemes.set(key, scheme);
    }
    return firstVerdict(RULES[marking], new Trial(asked, scheme, typed, dictionaries));
  };
}
