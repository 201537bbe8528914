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
      "Disse ga ikke poeng i spillet, men dere har siste ord. De andre svarene kan dere overprøve lenger ned.",
  },
  ruling: {
    count: "Gi poeng",
    discount: "Ikke gi poeng",
    undo: "Angre",
    about: "{action}: {typed}",
    waiting: "Avgjørelsen er ikke lagret ennå. Vi tar vare på den og prøver igjen.",
  },
};
