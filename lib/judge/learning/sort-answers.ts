import { schemeFor } from "@/lib/judge/judge";
import type { Libraries } from "@/lib/judge/verdict";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { gistReaderFor } from "./gist";
import type { Gist } from "./gist";
import { resemblanceOf } from "./resemblance";
import { saySame } from "./sameness";
import type { Group, SortedAnswer, Sorting, SortingRequest } from "./sorting";
import { goesByTheLetter, wordingIn } from "./wording";

interface Entry extends SortedAnswer {
  at: number;
  wording: string;
  gist: Gist;
}

function tellingIn(members: Entry[]): string[] {
  const ideas = members.flatMap(({ gist }) => gist.ideas).filter((it) => it.isTelling);
  const shared = ideas.filter(({ name }) => members.every(({ gist }) => gist.byName.has(name)));
  return [...new Set(shared.map(({ term }) => term.written))];
}

/** Puts a question's answers into groups that one ruling each can settle. */
export function sortWith(request: SortingRequest, libraries: Libraries): Sorting {
  const scheme = schemeFor({ ...request.asked, rulings: undefined }, request.marking, libraries);
  const [reader, isLiteral] = [gistReaderFor(scheme), goesByTheLetter(scheme)];
  const entries = request.answers.map((answer, at) => {
    const typed = plainMaths(answer.typed);
    return { ...answer, at, wording: wordingIn(scheme, typed), gist: reader.gistOf(typed) };
  });
  const isSame = (one: Entry, other: Entry): boolean =>
    one.judged === other.judged &&
    !one.isApart &&
    !other.isApart &&
    (one.wording === other.wording || (!isLiteral && saySame(one.gist, other.gist)));
  const clusters: Entry[][] = [];
  for (const entry of entries.filter(({ ruled }) => ruled === undefined)) {
    const home = clusters.find((members) => members.every((it) => isSame(entry, it)));
    if (home) home.push(entry);
    else clusters.push([entry]);
  }
  const groups = clusters.map((members): Group => {
    const like = entries
      .filter((it) => it.ruled !== undefined && members.every((one) => isSame(one, it)))
      .sort((one, other) => resemblanceOf(other.gist, one.gist))[0];
    const proposal = like?.ruled === undefined ? undefined : { label: like.ruled, like: like.at };
    return { members: members.map(({ at }) => at), telling: tellingIn(members), proposal };
  });
  return { groups: groups.sort((one, other) => other.members.length - one.members.length) };
}
