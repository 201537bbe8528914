import { createJudge } from "@/lib/judge/judge";
import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { areOne, nearnessOf } from "./groups";
import type { Entry } from "./groups";
import { Lesson } from "./lesson";
import { leavesOut } from "./resemblance";
import type { Group, SortingRequest } from "./sorting";

type Proposal = Group["proposal"];

/** A score must be this far from an even chance, and a ruled answer this much alike. */
const [LIKELY, ALIKE] = [0.38, 0.35];

/** The judge's score knows only right and wrong, and needs a model answer. */
function lessonIn(
  request: SortingRequest,
  ruled: Entry[],
  earlier: Entry[],
  scheme: MarkScheme,
): Lesson | undefined {
  const { asked, marking, answers, fullLabel, emptyLabel } = request;
  const isWhole = (label = fullLabel): boolean => label === fullLabel || label === emptyLabel;
  const isScored =
    asked.answer !== "" && marking !== "classic" && [...ruled, ...earlier].some(({ gist }) => gist);
  if (!isScored || !answers.every((it) => isWhole(it.judged) && isWhole(it.ruled)))
    return undefined;
  const rulings = [
    ...(asked.rulings ?? []).map(({ typed, right }) => ({ typed: plainMaths(typed), right })),
    ...ruled.map((entry) => ({ typed: entry.typed, right: entry.ruled === fullLabel })),
  ];
  const judge = createJudge(scheme.context.libraries);
  return new Lesson(rulings, scheme, marking, (typed) => judge(scheme.asked, typed, marking));
}

function isPartOf({ gist }: Entry, { gist: whole }: Entry): boolean {
  return !!gist && !!whole && leavesOut(gist, whole) && !leavesOut(whole, gist);
}

/** Suggests marks for a group from the teacher's rulings, where they are very likely right. */
export function proposerFor(
  request: SortingRequest,
  ruled: Entry[],
  earlier: Entry[],
  scheme: MarkScheme,
): (members: Entry[]) => Proposal {
  const lesson = lessonIn(request, ruled, earlier, scheme);
  const all = [...earlier, ...ruled];
  const byText = new Map(all.map((entry) => [entry.typed, entry]));

  const likelyPrecedent = (entry: Entry): Entry | undefined => {
    // Advice is dear, since the judge must read the answer.
    if (!all.some((other) => nearnessOf(entry, other) >= ALIKE)) return undefined;
    const { score = 0.5, precedents = [] } = lesson?.adviceOn(entry.typed) ?? {};
    const [nearest] = precedents;
    const isLikely = Math.abs(score - 0.5) >= LIKELY && nearest?.right === score > 0.5;
    return isLikely && nearest.resemblance >= ALIKE ? byText.get(nearest.typed) : undefined;
  };
  const precedentFor = (entry: Entry): Entry | undefined => {
    const here = ruled.filter((other) => other.judged === entry.judged && areOne(entry, other));
    // What the teacher says now outweighs what they said to an earlier class.
    const same = (here.length > 0 ? here : earlier.filter((other) => areOne(entry, other))).sort(
      (one, other) => nearnessOf(entry, other) - nearnessOf(entry, one),
    );
    // What was split off has been said to differ, so a ruling on it is no guide to its old group.
    const guide = same.length > 0 ? same.find(({ isApart }) => !isApart) : likelyPrecedent(entry);
    const isAgreed = same.every((other) => other.ruled === guide?.ruled);
    if (!guide || !isAgreed || guide.isApart) return undefined;
    // What the shorter answer leaves out may be what earned a point.
    const hasEarned = request.hasPoints && guide.ruled !== request.emptyLabel;
    return hasEarned && isPartOf(entry, guide) ? undefined : guide;
  };
  return (members) => {
    if (all.length === 0 || members.some(({ isApart }) => isApart)) return undefined;
    const [like, ...others] = members.map(precedentFor);
    const label = like?.ruled;
    if (!like || label === undefined || others.some((it) => it?.ruled !== label)) return undefined;
    return { label, like: earlier.includes(like) ? like.typed : like.at };
  };
}
