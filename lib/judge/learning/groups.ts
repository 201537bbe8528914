import { collect } from "@/lib/common/collect";
import type { Gist } from "./gist";
import { resemblanceOf } from "./resemblance";
import { keyOf, saySame } from "./sameness";
import type { SortedAnswer } from "./sorting";

/** An answer that has been read. */
export interface Entry extends SortedAnswer {
  at: number;
  wording: string;
  /** Absent where only the same wording is the same answer. */
  gist: Gist | undefined;
}

/** In a crowd of answers with one key, each is tried against only so many groups. */
const MOST_TRIED = 100;

export function areOne(one: Entry, other: Entry): boolean {
  if (one.wording === other.wording) return true;
  return one.gist !== undefined && other.gist !== undefined && saySame(one.gist, other.gist);
}

export function nearnessOf(one: Entry, other: Entry): number {
  return one.gist && other.gist ? resemblanceOf(one.gist, other.gist) : 0;
}

/** Every member must say the same as every other, so that no chain of small steps joins unlike answers. */
function clustered(entries: Entry[]): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const home = groups
      .slice(0, MOST_TRIED)
      .find((members) => members.every((member) => areOne(entry, member)));
    if (home) home.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** The commonest and plainest answers lead their groups. Those that the judge told apart stay apart. */
export function groupsOf(entries: Entry[]): Entry[][] {
  const ordered = entries.toSorted(
    (one, other) => other.count - one.count || one.typed.length - other.typed.length,
  );
  const kinds = collect(ordered, ({ isApart, at, judged, gist, wording }) =>
    isApart ? at : JSON.stringify([judged, gist ? keyOf(gist) : wording]),
  );
  return [...kinds.values()].flatMap(clustered);
}

/** The words that all the members have in some form, as each typed them. */
export function tellingIn(members: Entry[]): string[] {
  const gists = members.flatMap(({ gist }) => gist ?? []);
  const shared = gists
    .flatMap(({ ideas }) => ideas)
    .filter(({ name, isTelling }) => isTelling && gists.every(({ byName }) => byName.has(name)));
  // In an answer by itself every word is shared, and the author's words tell most.
  const telling = gists.length > 1 ? shared : shared.filter(({ isWanted }) => isWanted);
  const turning = telling.flatMap(({ term }) =>
    term.clause.terms.filter(
      (it) => it === term || it.head === term || (it.kind === "denial" && term.isDenied),
    ),
  );
  return [...new Set(turning.map(({ written }) => written))];
}
