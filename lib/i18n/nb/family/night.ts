import type { night as english } from "@/lib/i18n/en/family/night";
import { common } from "@/lib/i18n/nb/common";

export const night: typeof english = {
  title: "Quizkveld",
  line: "Spørsmålene på storskjermen, og svarene på mobilen eller på papir.",
  rounds: "Kveldens runder",
  round: "Runde {number}",
  stock: "{count} av {total, plural, other {# spørsmål}}",
  fresh: "{fresh} er nye for dere",
  removeRound: "Fjern runde {number}",
  addRound: "Legg til en runde",
  length:
    "{count, plural, other {# spørsmål}}, omtrent {minutes, plural, one {# minutt} other {# minutter}}",
  perRound: "Spørsmål i hver runde",
  options: "Valg",
  start: "Start kvelden",
  host: { name: "Jeg er vert", line: "Du styrer tempoet, og har siste ord om hvert svar." },
  noHost: {
    name: "Ingen vert: Jeg spiller også",
    line: "Spillet går av seg selv, og ingen ser svaret på forhånd.",
  },
  noQuizzes: "Det finnes ingen quiz å spille ennå.",
  takeControls: "Ta over styringen på denne enheten",
  results: {
    title: "Resultater fra quizkvelden",
    places: "Plassering",
    columns: { place: "Plass", name: "Navn", points: "Poeng" },
    nobody: "Ingen spilte.",
    right: "{count, plural, =0 {Ingen fikk poeng} other {# fikk poeng}}",
    withheld: "Noen spørsmål vises bare for dem som var med.",
    markAgain: "Endre en retting",
    again: "Ny quizkveld",
    league: "Ligatabell",
  },
  refusals: {
    quizGone: "En av quizene er ikke åpen lenger. Velg en annen til den runden.",
    noQuestions: "Disse quizene har ingen spørsmål. Velg noen andre.",
    tooManyNew: common.tooManyNew,
  },
};
