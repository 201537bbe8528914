import type { mastermindCoach as english } from "@/lib/i18n/en/mastermind/coach";

export const mastermindCoach: typeof english = {
  coach: "Trener",
  codesLeft: "{count, plural, one {Bare # kode} other {# koder}} igjen",
  wouldContradict: "Dette kan ikke være koden: det strider mot rad {row}.",
  contradicted: "Rad {latest} stred mot rad {row}.",
  hint: "Hint",
  hinted: "Treneren ville spilt dette.",
  thinking: "Tenker …",
  review: {
    title: "Gjennomgang",
    chart: "Koder igjen etter hvert forsøk. De høye søylene er presset sammen.",
    start: "Start",
    narrowed: "{before, plural, one {# kode} other {# koder}} før, {after, number} etter.",
    solved:
      "{before, plural, one {Bare # kode var igjen, og du fant den} other {# koder var igjen, og du traff den rette}}.",
    skill: {
      best: "Like bra som treneren ville spilt.",
      good: "En god gjetning.",
      weak: "En svak gjetning.",
      wasted: "Denne gjetningen kunne ikke fortelle deg noe nytt.",
    },
    comparison:
      "Etter en slik gjetning er det i snitt {expected, number, ::.#} koder igjen. Treneren ville hatt {best, number, ::.#} ved å spille",
    luck: {
      lucky: "Du hadde flaks.",
      usual: "Pinnene falt omtrent som ventet.",
      unlucky: "Du hadde uflaks med pinnene.",
      certain: "Flaks spilte ingen rolle.",
    },
    summary:
      "{skilled} av {count} gjetninger var gode eller bedre. Du hadde {lucky, plural, =0 {aldri flaks} one {flaks én gang} other {flaks # ganger}}, og {unlucky, plural, =0 {aldri uflaks} one {uflaks én gang} other {uflaks # ganger}}.",
  },
  youSet: {
    title: "Du lager koden",
    think:
      "Tenk ut en kode med fire farger fra fargestolpen{duplicates, select, yes {} other {, alle forskjellige}}, og skriv den ned.",
    ready: "Jeg har en",
    ask: "Hvor mange pinner får rad {number}?",
    black: "Svarte",
    white: "Hvite",
    give: "Gi disse pinnene",
    undo: "Angre de siste pinnene",
    broken: "Der har jeg den, på {attempts} forsøk!",
    contradiction:
      "Ingen kode passer til alle de pinnene. Vis meg koden din, så finner jeg feilen.",
    check: "Dette er koden min",
    duplicate: "I dette oppsettet kan ikke koden ha to like farger.",
    slip: "Rad {number} fikk {black} svarte og {white} hvite, men skulle hatt {rightBlack} svarte og {rightWhite} hvite.",
    mend: "Rett opp og fortsett",
    again: "Begynn på nytt",
    back: "Tilbake til mitt spill",
  },
};
