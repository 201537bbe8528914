import type { togetherOptions as english } from "@/lib/i18n/en/together/options";

export const togetherOptions: typeof english = {
  usualName: "Quiz",
  clock: "Tid til hvert spørsmål",
  noClock: "Ingen klokke",
  seconds: "{count} sekunder",
  paper: { title: "Uten enheter", slides: "Lysbilder", night: "Quizkveld på papir" },
  labels: {
    inTeams: "Spill i lag",
    holdsReveals: "Svarene kommer etter hver runde",
    hasJokers: "Jokere",
    countsSpeed: "Poeng for fart",
    noHost: "Uten quizmaster",
  },
  hints: {
    inTeams: "Hvert lag gir ett svar, på én enhet, på flere eller på papir.",
    holdsReveals: "Som på pubquiz. Ellers vises hvert svar rett etter spørsmålet.",
    hasJokers: "Hver spiller eller hvert lag kan doble poengene i én runde.",
    countsSpeed: "Et raskt riktig svar er verdt opptil dobbelt så mye som et sent.",
    noHost: "Spillet går av seg selv på tid, og ingen ser svarene på forhånd.",
  },
};
