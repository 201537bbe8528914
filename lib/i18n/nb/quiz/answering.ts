import type { answering as english } from "@/lib/i18n/en/quiz/answering";

export const answering: typeof english = {
  yourAnswer: "Ditt svar",
  placeholder: "Skriv svaret",
  writeHere: "Skriv svaret ditt",
  notLoaded: "Dette spørsmålet trenger nettet. Det dukker opp når du er på nett igjen.",
  left: "{count, number} tegn igjen",
  tooLong:
    "{count, number} tegn for langt. Bare de første {limit, number} blir tatt vare på, så kort ned svaret.",
  pickOne: "Velg ett.",
  tickAll: "Kryss av for alle som er riktige.",
  gaps: {
    gap: "Luke {number} av {count}",
    spot: "Navn {number} av {count}",
    place: "På bildet, {x} % fra venstre og {y} % fra toppen",
  },
  order: {
    how: "Velg dem én og én, i riktig rekkefølge. Velg en på nytt for å ta den tilbake.",
    items: "Skal settes i rekkefølge",
    yours: "Din rekkefølge",
    at: "nummer {number}",
    empty: "tom",
    placed: "{item} er nummer {number} av {count}.",
    takenBack: "{item} er tatt tilbake. Nummer {number} er tom.",
  },
  match: {
    how: "Velg et svar til hver. Et svar kan passe til flere, eller til ingen.",
    choose: "Velg …",
    answersFor: "Svar til {prompt}",
    used: "allerede brukt",
    clear: "Fjern svaret til {prompt}",
    paired: "{prompt} hører sammen med {answer}.",
    cleared: "{prompt} har ikke noe svar.",
  },
};
