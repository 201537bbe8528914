import { schemeFor } from "@/lib/judge/judge";
import type { Libraries } from "@/lib/judge/verdict";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { gistReaderFor } from "./gist";
import { groupsOf, tellingIn } from "./groups";
import type { Entry } from "./groups";
import { proposerFor } from "./proposals";
import type { SortedAnswer, Sorting, SortingRequest } from "./sorting";
import { goesByTheLetter, wordingIn } from "./wording";

const MOST_EARLIER = 200;

const countOf = (entries: Entry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

/** How many of the other answers are like a group, each counted by its resemblance. */
function followingAmong(entries: Entry[]): (members: Entry[]) => number {
  const totals = new Map<string, number>();
  for (const { gist, count } of entries) {
    for (const [key, weight] of gist?.weights ?? [])
      totals.set(key, (totals.get(key) ?? 0) + count * weight);
  }
  return (members) => {
    let sum = 0;
    for (const [key, weight] of members[0]?.gist?.weights ?? [])
      sum += weight * (totals.get(key) ?? 0);
    return Math.max(0, sum - countOf(members));
  };
}

/** Puts a question's answers into groups that one ruling each can settle, and those that settle most first. */
export function sortWith(request: SortingRequest, libraries: Libraries): Sorting {
  const scheme = schemeFor({ ...request.asked, rulings: undefined }, request.marking, libraries);
  const reader = goesByTheLetter(scheme) ? undefined : gistReaderFor(scheme);
  const entryOf = (answer: SortedAnswer, at: number): Entry => {
    const typed = plainMaths(answer.typed);
    const gist = reader?.gistOf(typed);
    const wording = wordingIn(scheme, typed);
    return { ...answer, typed, at, wording, gist: gist?.ideas.length ? gist : undefined };
  };
  const entries = request.answers.map(entryOf);
  const earlier = (request.earlier ?? [])
    .slice(0, MOST_EARLIER)
    .map((answer, at) => entryOf({ ...answer, count: 1, judged: answer.ruled }, at));
  const ruled = entries.filter((entry) => entry.ruled !== undefined);
  const propose = proposerFor(request, ruled, earlier, scheme);
  const groups = groupsOf(entries.filter((entry) => entry.ruled === undefined)).map((members) => ({
    members,
    proposal: propose(members),
  }));

  const proposed = (label: string | undefined): Entry[] =>
    groups.flatMap(({ members, proposal }) => (proposal?.label === label ? members : []));
  const followingOf = followingAmong(proposed(undefined));
  const ranked = groups.map(({ members, proposal }) => ({
    group: { members: members.map(({ at }) => at), telling: tellingIn(members), proposal },
    // One press accepts every proposal of the same marks.
    settles: proposal ? countOf(proposed(proposal.label)) : countOf(members) + followingOf(members),
  }));
  return { groups: ranked.sort((one, other) => other.settles - one.settles).map((it) => it.group) };
}
