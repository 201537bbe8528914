import type { KeyStyle, LineRole, ToldRole } from "@/lib/authoring/import/roles";
import type { Refusal, Result } from "@/lib/common/result";
import type { ColumnRole } from "@/lib/quiz/columns";
import type { QuestionContent, QuizSettings } from "@/lib/quiz/quiz";

/** Why nothing at all can be read from a file. */
export type FileRefusal =
  | "empty"
  | "tooLarge"
  | "tooManyQuestions"
  | "tooManyColumns"
  | "unpacksTooLarge"
  | "tooIntricate"
  | "xmlEntities"
  | "encrypted"
  | "damaged"
  | "noQuestions"
  | "document"
  | "office"
  | "scan"
  | "tooManyPages"
  | "picture"
  | "archive"
  | "binary"
  | "markup"
  | "notATable"
  | "damagedJson"
  | "otherJson"
  | "damagedQuizFile"
  | "newerVersion";

/** Why a reader could make no question of an item. `sift` checks the limits later. */
export type ItemFault =
  | "unclosedQuote"
  | "extraCells"
  | "noSuchOption"
  | "severalRight"
  | "noneRight"
  | "essay"
  | "matching"
  | "ordering"
  | "severalGaps"
  | "calculated"
  | "numberRange"
  | "pictureOptions"
  | "otherKind"
  | "damagedItem"
  | "notAQuestion"
  | "unknownReading"
  | "unknownForm"
  | "unknownType"
  | "unknownMarks"
  | "unknownTag"
  | "partsUnused"
  | "damagedField";

/** Why a question that was read deserves a second look. */
export type ItemDoubt =
  | "swallowedRows"
  | "widerRow"
  | "pictureMissing"
  | "pictureUnusable"
  | "mediaLeftOut"
  | "signLost"
  | "spotsLost"
  | "markingChanged"
  | "wildcard"
  | "typeUnread"
  | "marksUnread"
  | "marksRounded"
  | "gapsTyped"
  | "gapsAdded"
  | "breaksPattern"
  | "linesLeftOver"
  | "signsDisagree"
  | "keyCount"
  | "keyUnmatched"
  | "schemeUnclear"
  | "madeDate"
  | "guessedAccepted"
  | "letterOnly"
  | "numberSkipped"
  | "mostlyUnused"
  | "looksMisread"
  | "oddAnswer"
  | "oddQuestion"
  | "poorFit"
  | "twoReadings";

/** Where an item stands in its file, counted from 1 as its author would count. */
export interface Place {
  unit: "row" | "line" | "question";
  number: number;
}

/** A picture as its file holds it, not yet checked or scaled. */
export interface RawPicture {
  bytes: Uint8Array;
  alt: string;
}

export type Item =
  | {
      place: Place;
      question: QuestionContent;
      picture?: RawPicture;
      doubt?: ItemDoubt;
      /** The texts that were numbers with a decimal point in a spreadsheet. */
      decimals?: string[];
      /** Its author has said whether to show choices, so that is not guessed. */
      statesChoices?: boolean;
    }
  | {
      place: Place;
      fault: Refusal<ItemFault>;
      excerpt: string;
      /** What could be read, as a start for mending. Options not known to be right are `wrong`. */
      draft?: Partial<QuestionContent>;
      /** The draft's picture, kept so that the mended question has it. */
      picture?: RawPicture;
    };

export interface ReadQuiz {
  /** Only the settings that the file states. */
  settings: Partial<QuizSettings>;
  /** The settings that the file gives an unusable value. */
  badSettings: (keyof QuizSettings)[];
  items: Item[];
  /** A worksheet's first line. It names a paste, which has no file name. */
  title?: string;
  /** If it was read from a table. */
  table?: TableLayout;
  /** Groups of readings of its table that fit about equally well. The first of each is in use. */
  nearReadings?: TableReading[][];
  /** The sub-headings of its table, each with the index of its first item. */
  sections?: { heading: string; start: number }[];
  /** The file says for every question whether to show choices, so that is not guessed. */
  statesChoices?: boolean;
}

/** How a table was understood, for its author to check. */
export interface TableLayout {
  hasHeader: boolean;
  /** What stands above the header. */
  titles: string[];
  columns: { role: ColumnRole; heading: string; samples: string[] }[];
  keyStyle?: KeyStyle;
  /** The options themselves show which is right, so no column has to. */
  marksOptions?: boolean;
  /** Names it in `ReadChoices.tables`. */
  key?: number;
  /** How many blocks of columns stood side by side. */
  blocks?: number;
  source: TableSource;
}

/** What became of a table's cells. */
export interface TableSource {
  /** Some of the rows. */
  rows: { number: number; cells: SourceSpan[] }[];
  rowCount: number;
  /** The columns that hold something and are not read. */
  unusedColumns: number[];
  /** Sub-headings and totals. */
  passedOver: PassedOver;
}

/** What an author says of a table, in place of the guess. */
export interface TableChoices {
  hasHeader?: boolean;
  roles?: ColumnRole[];
  keyStyle?: KeyStyle;
}

export interface TableReading {
  choose: TableChoices;
  sample: QuestionContent;
}

/** An author's word on a line, and on the lines like it. Its key outlasts edits to other lines. */
export interface Telling {
  key: string;
  role: ToldRole;
  /** For this line only. */
  isAlone?: boolean;
}

/** A stretch of a line. A label is a number, a letter or a word such as "Answer:". */
export interface SourceSpan {
  text: string;
  role: LineRole | "label";
  /** The place of the item that it went into, where that is not its line's. */
  place?: Place;
}

/** A line of a worksheet, with what each part of it became. */
export interface SourceLine {
  number: number;
  /** Names it in a `Telling`. */
  key: string;
  spans: SourceSpan[];
  /** Equal for the lines that one telling reaches. */
  likeness: string;
  afterGap?: boolean;
  /** The place of the item that it went into. */
  place?: Place;
  /** The key of the telling that decided its role. */
  toldBy?: string;
  /** No telling can change it: it is a row of a table, say, or hidden text. */
  isFixed?: boolean;
}

/** One of some readings that fit about equally well. */
export interface Alternative {
  /** What to add to the choices to have it. */
  choose: ReadChoices;
  /** A question on which the readings differ, as this one reads it. */
  sample: QuestionContent;
}

/** Something to ask the author. Until they have chosen, the first alternative is used. */
export interface Ambiguity {
  alternatives: Alternative[];
}

export interface ReadChoices {
  /** The name of a worksheet's layout, from an `Alternative`. */
  layout?: string;
  /** In the order in which they were given. */
  tellings?: Telling[];
  /** Whether each round of a worksheet becomes a quiz of its own. */
  roundsApart?: boolean;
  /** The text's encoding, in place of the guess. */
  encoding?: string;
  /** By the index of the quiz that each table becomes, before its rounds are parted. */
  tables?: Record<number, TableChoices | undefined>;
}

export type FormatName =
  | "quizFile"
  | "table"
  | "xlsx"
  | "ods"
  | "docx"
  | "pdf"
  | "text"
  | "aiken"
  | "anki"
  | "quizlet"
  | "openTriviaQa"
  | "gift"
  | "moodle"
  | "qti"
  | "h5p"
  | "openTriviaDb";

/** Lines that were taken for titles, instructions and the like. */
export interface PassedOver {
  count: number;
  /** Each one, shortened. */
  lines: string[];
}

/** What every format's reader makes of a file. */
export interface ReadQuizzes {
  format: FormatName;
  quizzes: ReadQuiz[];
  /** The encoding that was guessed or chosen, for a file that is not UTF-8 and names no other. */
  guessedEncoding?: string;
  passedOver?: PassedOver;
  /** Every line of a worksheet. */
  source?: SourceLine[];
  ambiguities?: Ambiguity[];
  /** For a worksheet with rounds: how many there are, and whether each became a quiz. */
  rounds?: { count: number; areApart: boolean };
  /** How many pictures in a workbook or a document stand beside no usable question. */
  strayPictures?: number;
}

export type FileReading = Result<ReadQuizzes, FileRefusal>;

/** A row of a table from any source, under the number that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
  /** The cells that hold a number and show it with a decimal point. */
  decimals?: string[];
  /** A sign that the row's quotes or separators may have been misread. */
  flaw?: "unclosedQuote" | "swallowedRows" | "widerRow";
}
