import type { results as english } from "../en/results";

export const results: typeof english = {
  title: "Resultater fra quizshowet",
  lasting: "Denne adressen varer. Alle som har den, kan lese resultatene.",
  tally: "{score} poeng, {passes} pass",
  columns: { number: "Nr.", question: "Spørsmål", typed: "Skrev", answer: "Svar", verdict: "Dom" },
  verdicts: { correct: "Riktig", accepted: "Godtatt", wrong: "Galt" },
};
