import type { questions as english } from "@/lib/i18n/en/quiz/questions";

export const questions: typeof english = {
  fields: {
    text: "Spørsmål",
    answer: "Svar",
    keywords: "Godta også (nøkkelord)",
    wrong: "Gale svar",
    showChoices: "Vis alternativer",
    note: "Merknad",
    picture: "Bilde",
  },
  problems: {
    noText: "Spørsmålet mangler.",
    textTooLong: "Spørsmålet er lengre enn {limit, number} tegn.",
    noAnswer: "Svaret mangler.",
    answerTooLong: "Svaret er lengre enn {limit} tegn.",
    tooManyKeywords: "Det er mer enn {limit} nøkkelord.",
    keywordTooLong: "Et nøkkelord er lengre enn {limit} tegn.",
    tooManyWrong: "Det er mer enn {limit} gale svar.",
    wrongTooLong: "Et galt svar er lengre enn {limit} tegn.",
    altTooLong: "Beskrivelsen av et bilde kan ha høyst {limit} tegn.",
    noteTooLong: "Merknaden er lengre enn {limit, number} tegn.",
  },
};
