/** The title of a Kahoot sheet exported by Quizmaster, whose cells are never read as HTML. */
export const KAHOOT_TITLE = "Questions for Kahoot, from Quizmaster";
