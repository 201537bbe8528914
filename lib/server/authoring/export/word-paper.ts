import { paperOf } from "@/lib/authoring/paper/heading";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { sheetsFor } from "@/lib/authoring/paper/paper";
import { writeTest } from "@/lib/authoring/paper/word/sheets";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import { findPaper } from "@/lib/server/authoring/paper/papers";
import type { Database } from "@/lib/server/database";
import { findPicture } from "@/lib/server/quiz/pictures";

export interface WantedPaper {
  ownerId: string;
  code: string;
  options: PaperOptions;
  locale: Locale;
}

export interface WordPaper {
  file: ArrayBuffer;
  name: string;
}

/** A stored test as a Word file. A quiz night's paper has none. */
export function writeWordPaper(db: Database, wanted: WantedPaper): WordPaper | undefined {
  const { ownerId, code, options, locale } = wanted;
  const kept = findPaper(db, ownerId, code);
  if (!kept || !sheetsFor(kept).includes("test")) return undefined;
  const paper = paperOf(kept, options, translatorFor(locale));
  const bytes = writeTest(paper, kept.versions, options.key, (hash) => findPicture(db, hash));
  // The name tells a file that holds the answers from one that can be handed out.
  const holds = options.key === "without" ? [] : [paper.t(`paper.wordHolds.${options.key}`)];
  return { file: Uint8Array.from(bytes).buffer, name: [paper.title, code, ...holds].join(" – ") };
}
