import type { marking as english } from "../en/marking";

export const marking: typeof english = {
  label: "Retting",
  names: { classic: "Klassisk", standard: "Standard" },
  descriptions: {
    classic: "Regelen fra 1984: nøyaktig svar, eller tekst som inneholder et nøkkelord.",
    standard: "Ser også bort fra tegnsetting, aksenter, artikler og tall skrevet som ord.",
  },
  verdicts: { correct: "Riktig", accepted: "Det kan jeg godta", wrong: "Galt" },
};
