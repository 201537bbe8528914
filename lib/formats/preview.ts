import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { draftOf } from "./mends";
import type { MendedRow } from "./mends";
import type { PreparedImport } from "./prepare";
import type { Item, Place, ReadQuizzes, ReadQuiz } from "./reading";
import type { Remark } from "./sift";

const PAGE_SIZES = { flagged: 10, others: 50 };

export type ListName = keyof typeof PAGE_SIZES;
/** Which page of each list is wanted, from 0. */
export type Pages = Partial<Record<ListName, number>>;

export interface PreviewRow extends Pick<MendedRow, "key" | "quiz" | "isMended"> {
  place: Place;
  /** As it will be stored, or else as much as could be made out. */
  question: QuestionContent;
  standing: "kept" | "unusable" | "leftOut" | "droppedRepeat";
  reasons: Remark["reason"][];
}

export interface RowPage {
  rows: PreviewRow[];
  page: number;
  size: number;
  total: number;
}

/** What an author is shown before anything is stored. */
export interface Preview extends Pick<
  ReadQuizzes,
  "format" | "guessedEncoding" | "passedOver" | "strayPictures" | "ambiguities" | "rounds"
> {
  /** The file's own quizzes, before any is split. */
  quizzes: ({ name: string; count: number } & Pick<ReadQuiz, "badSettings" | "table">)[];
  /** The rows that need a look, and the rest. */
  lists: Record<ListName, RowPage>;
  /** Small copies of the pictures on these pages, as data addresses, by hash. */
  thumbnails: Record<string, string | undefined>;
  count: number;
  unusableCount: number;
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

function pageOf(rows: PreviewRow[], size: number, wanted = 0): RowPage {
  const page = Math.max(0, Math.min(wanted, Math.ceil(rows.length / size) - 1));
  return { rows: rows.slice(page * size, (page + 1) * size), page, size, total: rows.length };
}

/** Unusable rows are listed first, and keep their position when they are mended or left out. */
function listsOf({ rows, sifted }: PreparedImport, pages: Pages): Preview["lists"] {
  const kept = new Map(sifted.kept.flat().map(({ place, question }) => [place, question]));
  const unusable = new Set(sifted.unusable.map(({ place }) => place));
  const reasons = new Map<Place, Remark["reason"][]>();
  for (const { place, reason } of [...sifted.unusable, ...sifted.doubts, ...sifted.repeats]) {
    reasons.set(place, [...(reasons.get(place) ?? []), reason]);
  }
  const broken: PreviewRow[] = [];
  const doubtful: PreviewRow[] = [];
  const others: PreviewRow[] = [];
  for (const { key, quiz, given, item, isMended, isLeftOut } of rows) {
    const { place } = item;
    const stored = kept.get(place);
    const notStored = unusable.has(place) ? "unusable" : isLeftOut ? "leftOut" : "droppedRepeat";
    const wasBroken = unusable.has(place) || ((isMended || isLeftOut) && isUnusable(given));
    (wasBroken ? broken : reasons.has(place) ? doubtful : others).push({
      key,
      quiz,
      place,
      isMended,
      question: stored ?? draftOf(item),
      standing: stored ? "kept" : notStored,
      reasons: reasons.get(place) ?? [],
    });
  }
  return {
    flagged: pageOf(broken.concat(doubtful), PAGE_SIZES.flagged, pages.flagged),
    others: pageOf(others, PAGE_SIZES.others, pages.others),
  };
}

export function previewOf(
  read: ReadQuizzes,
  prepared: PreparedImport,
  pages: Pages,
): Omit<Preview, "thumbnails"> {
  const { format, guessedEncoding, passedOver, strayPictures, quizzes } = read;
  const { sifted, plan, fallbackName } = prepared;
  // A file's only quiz, unless it is split, is shown under the name that it will be stored with.
  const isWhole = quizzes.length === 1 && plan.created.length === 1;
  const storedName = isWhole ? plan.created[0]?.name : undefined;
  return {
    format,
    guessedEncoding,
    passedOver,
    strayPictures,
    ambiguities: read.ambiguities,
    rounds: read.rounds,
    quizzes: quizzes.map(({ settings, badSettings, table }, index) => ({
      name: storedName ?? settings.name ?? fallbackName,
      count: sifted.kept[index]?.length ?? 0,
      badSettings,
      table,
    })),
    lists: listsOf(prepared, pages),
    count: sifted.kept.reduce((sum, kept) => sum + kept.length, 0),
    unusableCount: sifted.unusable.length,
    doubtCount: sifted.doubts.length,
    repeatCount: sifted.repeats.length,
    longCount: sifted.longCount,
    addedCount: plan.added.length,
    newQuizCount: plan.created.length,
  };
}
