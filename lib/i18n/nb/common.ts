import type { common as english } from "@/lib/i18n/en/common";

export const common: typeof english = {
  product: "Quizmaster",
  home: "Hjem",
  language: "Språk",
  sound: "Lyd",
  cancel: "Avbryt",
  close: "Lukk",
  back: "Tilbake",
  print: "Skriv ut",
  paperMarks: "Før inn poeng fra papir",
  picture: "Bildet til spørsmålet",
  worth: "[{count} poeng]",
  moreKeys: "Flere taster",
  readAs: "Leses som",
  undo: "Angre",
  holdOn: "Stopp og se først",
  loading: "Laster …",
  more: { below: "Mer nedenfor", above: "Til toppen" },
  pages: "Sider",
  page: "Side {page} av {pages}",
  tryAgain: "Prøv igjen",
  draftCount: "{count, number} utkast",
  draftsWait:
    "{count, number} utkast venter på svar. Så lenge blir {count, plural, one {det} other {de}} ikke stilt, skrevet ut, delt eller eksportert.",
  questionCount: "{count} spørsmål",
  whoPlays: "Hvem spiller?",
  formerPlayer: "Tidligere spiller",
  modelWritten: "Skrevet av en språkmodell",
  kinds: { special: "Spesialemne", general: "Allmennkunnskap" },
  unreachable: "Serveren svarte ikke. Sjekk at Quizmaster kjører, og prøv igjen.",
  failing: "Serveren klarte ikke dette. Prøv igjen.",
  diskFull: "Ikke lagret: disken på serveren er full. Frigjør litt plass der, og prøv igjen.",
  updated: "Quizmaster er oppdatert, så siden lastes inn på nytt.",
  reloaded: "Quizmaster er oppdatert. Det du skrev, er tatt vare på. Prøv en gang til.",
  tooManyNew:
    "Det har kommet for mange nye spill eller spillere herfra på kort tid. Vent noen sekunder, og prøv igjen.",
  notFound: {
    title: "Her er det ingenting",
    text: "Adressen kan være feilskrevet, eller det som lå her, kan være privat eller slettet.",
  },
  gameGone: {
    title: "Dette spillet er lagt bort",
    text: "Det kan ikke fortsettes, men du kan starte et nytt. Har du fått lenken av noen, kan spillet tilhøre en annen familie.",
    newGame: "Start et nytt spill",
  },
  questionsLeftOut:
    "Spørsmål som er private eller slettet, vises ikke her. De som spilte, kan fortsatt se dem.",
  error: {
    title: "Det gikk ikke",
    text: "Alt som var lagret, er i behold. Sjekk at Quizmaster fortsatt kjører, og prøv igjen.",
  },
  requests: {
    malformed: "Serveren kunne ikke lese dette. Last inn siden på nytt og prøv igjen.",
    signedOut: "Du er ikke lenger logget inn.",
    crossSite: "Forespørselen kom fra et annet nettsted og ble avvist.",
    notFound: "Dette finnes ikke lenger.",
    diskFull:
      "Disken på serveren er full. Svarene dine er tatt vare på her, og lagres når det blir plass.",
    tooLarge: "Dette er for stort til å sendes.",
    tooFast:
      "Det ble sendt for mye herfra på én gang. Ingenting er tapt: det sendes på nytt om et øyeblikk.",
    playFull:
      "Dette spillet har hatt så mange trekk at det ikke er plass til flere. Det som er spilt, er lagret.",
  },
};
