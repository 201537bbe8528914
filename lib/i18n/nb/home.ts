import type { home as english } from "../en/home";

export const home: typeof english = {
  tagline: "Skriv svaret. Få rettferdig retting.",
  continue: "Fortsett",
  doors: {
    show: {
      name: "Quizshowet",
      line: "Sett deg i den svarte stolen: to minutter, opptil fire deltakere.",
    },
    quizmaster: {
      name: "Lag en quiz",
      line: "Skriv eller lim inn egne spørsmål, og spill eller skriv dem ut.",
    },
  },
  footer: "Alt blir på denne serveren. Ingenting sendes til internett.",
};
