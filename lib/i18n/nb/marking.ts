import type { marking as english } from "../en/marking";

export const marking: typeof english = {
  label: "Retting",
  names: { classic: "Klassisk", standard: "Standard", forgiving: "Raus" },
  descriptions: {
    classic: "Regelen fra 1984: nøyaktig svar, eller tekst som inneholder et nøkkelord.",
    standard: "Det en rettferdig quizmaster ville godtatt, hvis det er riktig stavet.",
    forgiving: "Godtar også stavefeil, men aldri et annet ord.",
  },
  verdicts: { correct: "Riktig", accepted: "Det kan jeg godta", wrong: "Galt" },
};
