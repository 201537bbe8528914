import type { worksheet as english } from "@/lib/i18n/en/spacemaths/worksheet";

export const worksheet: typeof english = {
  title: "Oppgaveark",
  back: "SpaceMaths",
  topic: "Hva skal det øves på?",
  level: "Nivå {level}",
  levelChoice: "Nivå {level}: tall fra {least} til {most, number}",
  tables: "Gangetabeller",
  tablesTitle: "{count, plural, one {{list}-gangen} other {Gangetabellene {list}}}",
  kinds: "Regnearter",
  add: "Pluss",
  subtract: "Minus",
  multiply: "Ganging",
  divide: "Deling",
  count: "Antall regnestykker",
  withKey: "Fasit på egen side",
  newSums: "Nye regnestykker",
  sameAgain: "Lagre eller del adressen til denne siden for å lage det samme arket igjen.",
  unread:
    "En del av lenken kunne ikke leses ({options}), så dette er kanskje ikke riktig ark. Se over valgene nedenfor.",
  heading: "SpaceMaths: {title}",
  footer: "{title}, ark {number}",
  number: "Ark {number}",
  earlier: {
    label: "Nummeret på et tidligere ark",
    find: "Vis arket med fasit",
    unknown: "Ingen ark har det nummeret. Det står under tittelen, og har fire deler.",
  },
  name: "Navn",
  date: "Dato",
  sums: "Regnestykker",
  key: "Fasit",
};
