import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { draftOf } from "./mends";
import type { MendedRow } from "./mends";
import { pageOf } from "./paging";
import type { Paged } from "./paging";
import type { PreparedImport } from "./prepare";
import { lineFinder, reachIn, unusedIn } from "./preview-source";
import type { ShownLine } from "./preview-source";
import type { Item, Place, ReadQuizzes, ReadQuiz, SourceLine } from "./reading";
import type { Remark, Sifted } from "./sift";

const PAGE_SIZES = { flagged: 10, others: 50 };

export type ListName = keyof typeof PAGE_SIZES;
/** Which page of each list is wanted, from 0. */
export type Pages = Partial<Record<ListName | "unused", number>>;

export interface PreviewRow extends Pick<MendedRow, "key" | "quiz" | "isMended"> {
  place: Place;
  /** As it will be stored, or else as much as could be made out. */
  question: QuestionContent;
  standing: "kept" | "draft" | "unusable" | "leftOut" | "droppedRepeat";
  reasons: Remark["reason"][];
  /** The lines of a worksheet that it came from. */
  lines?: ShownLine[];
}

/** What an author is shown before anything is stored. */
export interface Preview extends Pick<
  ReadQuizzes,
  "format" | "guessedEncoding" | "strayPictures" | "ambiguities" | "rounds"
> {
  /** The file's own quizzes, before any is split. */
  quizzes: ({ name: string; count: number } & Pick<ReadQuiz, "badSettings" | "table">)[];
  /** The rows that need a look, and the rest. */
  lists: Record<ListName, Paged<PreviewRow>>;
  /** The lines that went into no question. */
  unused: Paged<ShownLine>;
  /** How many lines each telling decided, by its key. */
  reach: Record<string, number | undefined>;
  /** Small copies of the pictures on these pages, as data addresses, by hash. */
  thumbnails: Record<string, string | undefined>;
  count: number;
  /** Those that come in without an answer. They are not in `count`. */
  draftCount: number;
  unusableCount: number;
  /** How many of the questions that will be stored are doubtful. */
  doubtCount: number;
  repeatCount: number;
  longCount: number;
  /** How many questions go into the quiz that is being added to. */
  addedCount: number;
  newQuizCount: number;
}

function isUnusable(item: Item): boolean {
  return "fault" in item || problemsWith(item.question, false).length > 0;
}

/** Unusable rows are listed first, and keep their position when they are mended or left out. */
function listsOf(
  { rows, sifted }: PreparedImport,
  pages: Pages,
  source?: SourceLine[],
): Preview["lists"] {
  const kept = new Map(sifted.kept.flat().map(({ place, question }) => [place, question]));
  const unusable = new Set(sifted.unusable.map(({ place }) => place));
  const drafts = new Set(sifted.drafts.map(({ place }) => place));
  const reasons = new Map<Place, Remark["reason"][]>();
  for (const { place, reason } of [
    ...sifted.unusable,
    ...sifted.drafts,
    ...sifted.doubts,
    ...sifted.repeats,
  ]) {
    reasons.set(place, [...(reasons.get(place) ?? []), reason]);
  }
  const broken: PreviewRow[] = [];
  const doubtful: PreviewRow[] = [];
  const others: PreviewRow[] = [];
  for (const { key, quiz, given, item, isMended, isLeftOut } of rows) {
    const { place } = item;
    const stored = kept.get(place);
    const notStored = unusable.has(place) ? "unusable" : isLeftOut ? "leftOut" : "droppedRepeat";
    const wasBroken =
      unusable.has(place) || drafts.has(place) || ((isMended || isLeftOut) && isUnusable(given));
    const wasDoubtful =
      reasons.has(place) || ((isMended || isLeftOut) && "doubt" in given && given.doubt);
    (wasBroken ? broken : wasDoubtful ? doubtful : others).push({
      key,
      quiz,
      place,
      isMended,
      question: stored ?? draftOf(item),
      standing: stored ? (drafts.has(place) ? "draft" : "kept") : notStored,
      reasons: reasons.get(place) ?? [],
    });
  }
  const linesOf = source && lineFinder(source);
  const shown = (name: ListName, all: PreviewRow[]): Paged<PreviewRow> => {
    const page = pageOf(all, PAGE_SIZES[name], pages[name]);
    return { ...page, rows: page.rows.map((row) => ({ ...row, lines: linesOf?.(row.place) })) };
  };
  return { flagged: shown("flagged", broken.concat(doubtful)), others: shown("others", others) };
}

function doubtCountOf({ kept, doubts, drafts }: Sifted): number {
  const doubted = new Set(doubts.map(({ place }) => place));
  for (const { place } of drafts) doubted.delete(place);
  return kept.flat().filter(({ place }) => doubted.has(place)).length;
}

export function previewOf(
  read: ReadQuizzes,
  prepared: PreparedImport,
  pages: Pages,
): Omit<Preview, "thumbnails"> {
  const { format, guessedEncoding, strayPictures, quizzes } = read;
  const { sifted, plan, fallbackName } = prepared;
  // A file's only quiz, unless it is split, is shown under the name that it will be stored with.
  const isWhole = quizzes.length === 1 && plan.created.length === 1;
  const storedName = isWhole ? plan.created[0]?.name : undefined;
  return {
    format,
    guessedEncoding,
    strayPictures,
    ambiguities: read.ambiguities,
    rounds: read.rounds,
    quizzes: quizzes.map(({ settings, badSettings, table }, index) => ({
      name: storedName ?? settings.name ?? fallbackName,
      count: sifted.kept[index]?.length ?? 0,
      badSettings,
      table,
    })),
    lists: listsOf(prepared, pages, read.source),
    unused: unusedIn(read, pages.unused),
    reach: reachIn(read.source ?? []),
    count: sifted.kept.reduce((sum, kept) => sum + kept.length, 0) - sifted.drafts.length,
    draftCount: sifted.drafts.length,
    unusableCount: sifted.unusable.length,
    doubtCount: doubtCountOf(sifted),
    repeatCount: sifted.repeats.length,
    longCount: sifted.longCount,
    addedCount: plan.added.length,
    newQuizCount: plan.created.length,
  };
}
