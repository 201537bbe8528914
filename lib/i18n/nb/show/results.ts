import type { results as english } from "@/lib/i18n/en/show/results";

export const results: typeof english = {
  title: "Resultater fra quizshowet",
  lasting:
    "Ta vare på lenken, så finner du resultatene igjen. Alle som har den, kan se poengene, og spørsmålene fra quizer som er åpne for dem.",
  practise: "Øv på det du bommet på",
  tally: "{score} poeng, {passes} pass",
  close: {
    title: "Nære på",
    advice:
      "Disse var nære på eller kom for sent, og dere har siste ord. Dere kan omgjøre alle andre avgjørelser nedenfor.",
  },
  ruling: {
    count: "Gi poeng",
    discount: "Ikke gi poeng",
    undo: "Angre",
    about: "{action}: {typed}",
    waiting: "Avgjørelsen er ikke lagret ennå. Vi tar vare på den og prøver igjen.",
  },
};
