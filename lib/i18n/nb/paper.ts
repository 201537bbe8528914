import type { paper as english } from "../en/paper";

export const paper: typeof english = {
  options: "Hva som skal skrives ut",
  sheets: { answers: "Med svar", questions: "Spørsmålsark" },
  from: "Fra spørsmål",
  fromRange: "Skriv et tall fra 1 til {last}.",
  range: "Spørsmål {first} til {last}",
  one: "Spørsmål {number}",
  modelWritten: "Spørsmålene er skrevet av en språkmodell.",
  empty: "Denne quizen har ingen spørsmål ennå, så det er ingenting å skrive ut.",
  name: "Navn",
  date: "Dato",
  score: "Poeng",
};
