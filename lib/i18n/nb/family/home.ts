import type { home as english } from "@/lib/i18n/en/family/home";

export const home: typeof english = {
  tagline: "Skriv svaret med egne ord. Vi dømmer rettferdig.",
  continue: "Fortsett",
  marked: "Prøven er rettet: {name}",
  dismiss: {
    label: "Legg bort: {game}",
    question: "Vil du legge bort dette spillet? Da kan det ikke fortsettes.",
    yes: "Legg det bort",
  },
  practise: "Øv på egen hånd",
  doors: {
    show: {
      name: "Quizshowet",
      line: "Sett deg i den svarte stolen: to minutter, opptil fire deltakere.",
    },
    mastermind: {
      name: "MasterMind",
      line: "Knekk den skjulte fargekoden, med trener hvis du vil.",
    },
    spacemaths: {
      name: "SpaceMaths",
      line: "Regn raketten til topps, øv på gangetabellen og skyt romvesener.",
    },
    simon: {
      name: "Simon sier farger",
      line: "Herm etter lysene, eller trykk bare når Simon sier det.",
    },
    together: {
      name: "Quizkveld",
      line: "Alle spiller samtidig, alene eller på lag, på mobil eller papir.",
    },
    quizmaster: {
      name: "Lag en quiz",
      line: "Lag egne spørsmål eller lim dem inn. Så kan du spille eller skrive ut.",
    },
  },
  footer: "Alt blir på denne serveren. Ingenting sendes til internett.",
};
