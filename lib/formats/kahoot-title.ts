/** Heads a Kahoot sheet that was exported from here, in which nothing is markup. */
export const KAHOOT_TITLE = "Questions for Kahoot, from Quizmaster";
