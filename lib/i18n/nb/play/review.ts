import type { review as english } from "@/lib/i18n/en/play/review";

export const review: typeof english = {
  columns: {
    number: "Nr.",
    question: "Spørsmål",
    given: "Svarte",
    answer: "Fasit",
    verdict: "Vurdering",
  },
  aloud: "muntlig",
  verdicts: {
    correct: "Riktig",
    accepted: "Godtatt",
    wrong: "Galt",
    late: "Kom for sent",
    passed: "Pass",
    unanswered: "Ikke besvart",
    blank: "Blankt",
    counted: "Ga poeng",
    discounted: "Ga ikke poeng",
  },
  overturned: "Overprøvd. Var: {verdict}",
  byTeacher: { counted: "Læreren godtar dette.", discounted: "Læreren godtar ikke dette." },
  dropped: "Dette spørsmålet teller ikke.",
};
