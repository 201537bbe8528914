import type { QuestionType } from "@/lib/quiz/quiz";

/**
 * The paragraph styles of a test that is saved for Word. Word keeps their names through any editing,
 * so they tell the import what each paragraph is.
 */
export const QUESTION_STYLES = {
  typed: "Quiz Question",
  gaps: "Quiz Question Gaps",
  points: "Quiz Question Points",
  open: "Quiz Question Open",
  choices: "Quiz Question Ticks",
  order: "Quiz Question Order",
  match: "Quiz Question Pairs",
} as const satisfies Record<QuestionType, string>;

export const TEST_STYLES = {
  title: "Title",
  details: "Subtitle",
  blanks: "Quiz Name Line",
  remark: "Quiz Remark",
  instruction: "Quiz Instruction",
  picture: "Quiz Picture",
  spot: "Quiz Picture Label",
  option: "Quiz Option",
  prompt: "Quiz Prompt",
  working: "Quiz Working",
  line: "Quiz Answer Line",
  /** The first paragraph of a question's key, if it holds an answer. */
  key: "Quiz Key",
  /** The first paragraph of a question's key, if it only leads to the answers. */
  keyLead: "Quiz Key Lead",
  keyPart: "Quiz Key Part",
  accept: "Quiz Key Accept",
  reject: "Quiz Key Reject",
  rule: "Quiz Key Rule",
  footer: "footer",
} as const;

/** Sets a label or a part's marks off from the author's words. */
export const LABEL_SPACE = "\u2002";
