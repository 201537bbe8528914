/** The ways of comparing a typed text with an answer. Quiz files hold these names. */
export const READINGS = ["words", "spelling", "number", "expression", "formula", "list"] as const;
export type Reading = (typeof READINGS)[number];

/** What a reading can insist on. With `any`, the question's wording makes it insist on nothing. */
export const FORMS = [
  "any",
  "withUnit",
  "asWritten",
  "simplest",
  "standardForm",
  "expanded",
  "factorised",
] as const;
export type Form = (typeof FORMS)[number];

/** For a list, `asWritten` means in the same order, and for a spelling with the same capitals. */
export const FORMS_OF: Record<Reading, Form[]> = {
  words: [],
  spelling: ["any", "asWritten"],
  number: ["any", "withUnit", "asWritten", "simplest", "standardForm"],
  expression: ["any", "simplest", "expanded", "factorised", "asWritten"],
  formula: [],
  list: ["any", "asWritten"],
};

/** An author's choice of how an answer is marked. The judge infers whatever is left out. */
export interface ChosenReading {
  markAs?: Reading;
  form?: Form;
}

/** Leaves out what is not set, so that a question without a choice is stored as it always was. */
export function chosenIn({ markAs, form }: ChosenReading): ChosenReading {
  return { ...(markAs && { markAs }), ...(form && { form }) };
}

export function hasChosenReading({ markAs, form }: ChosenReading): boolean {
  return (markAs ?? form) !== undefined;
}
