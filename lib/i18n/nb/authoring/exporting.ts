import type { exporting as english } from "@/lib/i18n/en/authoring/exporting";

export const exporting: typeof english = {
  title: "Eksporter",
  titleOf: "Eksporter «{name}»",
  titleOfLibrary: "Eksporter biblioteket ditt",
  fileName: "Quizmaster-bibliotek",
  lead: "{questions, number} spørsmål. Velg filen som passer dit den skal.",
  leadOfLibrary:
    "{quizzes, plural, one {# quiz} other {# quizer}} med {questions, number} spørsmål, i én fil. Startpakkene og papirkurven er ikke med.",
  emptyLibrary: "Du har ingen egne quizer ennå, så det er ingenting å eksportere.",
  download: "Last ned",
  downloadAs: "Last ned: {format}",
  whole: "Alle spørsmålene blir med i sin helhet.",
  nothing: "Det er ingen spørsmål å legge i denne filen.",
  formats: {
    json: {
      name: "Quizmaster-fil",
      use: "For å ta vare på en kopi, eller gi den til andre som har Quizmaster.",
      limits: "Rommer alt: spørsmål, bilder og innstillinger.",
    },
    xlsx: {
      name: "Excel-arbeidsbok",
      use: "For å redigere i Excel, Numbers, LibreOffice eller Google Regneark og importere igjen.",
      limits: "Rommer ikke bilder eller quizens innstillinger. Et arknavn har høyst 31 tegn.",
    },
    csv: {
      name: "CSV",
      use: "En enkel tabell for andre programmer. Excel kan vise 007 som 7, så bruk arbeidsboken der.",
      limits: "Rommer ikke bilder eller quizens innstillinger.",
    },
    moodle: {
      name: "Moodle XML",
      use: "For spørsmålsbanken i Moodle, der hvert spørsmål blir den nærmeste oppgavetypen.",
      limits: "Rommer ikke quizens innstillinger. Moodle godtar ingen stavefeil.",
    },
    kahoot: {
      name: "Kahoot-regneark",
      use: "For import av regneark i Kahoot. Alle spørsmål blir flervalg.",
      limits:
        "Et spørsmål trenger et galt svar, og har høyst {text} tegn og {answers} svar på {answer} tegn. Rommer ikke bilder, merknader, nøkkelord, poeng eller innstillinger.",
    },
    text: {
      name: "Tekst for Quizlet eller Anki",
      use: "Puggekort til å lime inn i Quizlet eller importere i Anki.",
      limits: "Rommer bare hvert spørsmål og svaret, på én linje.",
    },
  },
  lost: "{list} blir ikke med.",
  hidden:
    "Moodle har ikke plass til {list}. Du får {count, plural, one {det} other {dem}} tilbake ved å importere denne filen her.",
  changes: {
    simplified:
      "Spørsmål {list} {format, select, kahoot {blir flervalg, med luken i teksten} other {blir ren tekst, med hele svaret på baksiden av ett kort}}.",
    byHand: "I Moodle må du rette spørsmål {list} selv, etter listen over momenter.",
    dragged: "I Moodle dras navnene i spørsmål {list} på plass, i stedet for å skrives.",
    labels:
      "Spørsmål {list} setter navn på et bilde. Legg til bildet igjen når du har importert denne filen.",
    marks: "Poengene for spørsmål {list} går tapt.",
  },
  numberInQuiz: "{number} i «{quiz}»",
  more: "{count, number} til",
  losses: {
    pictures: "{count, plural, one {# bilde} other {# bilder}}",
    notes: "{count, plural, one {# merknad} other {# merknader}}",
    keywords: "{count, number} nøkkelord",
    wrong: "{count, plural, one {# galt svar} other {# gale svar}}",
    readings: "{count, number} valg av rettemåte",
    lineBreaks:
      "{count, plural, one {# linjeskift eller tabulator} other {# linjeskift eller tabulatorer}}",
    controls: "{count, plural, one {# usynlig kontrolltegn} other {# usynlige kontrolltegn}}",
  },
  leftOut: "{count, number} av {total, number} spørsmål passer ikke, og blir ikke med.",
  firstListed: "De første {count, number} er listet opp.",
  place: "Spørsmål {number}",
  placeInQuiz: "{quiz}, spørsmål {number}",
  misfits: {
    otherType: "Denne typen kan ikke stilles med ett riktig svar å velge.",
    noAnswer: "Det har ikke noe løsningsforslag å sette på baksiden.",
    needsPicture: "Det kan ikke besvares uten bildet.",
    noWrong: "Det har ingen gale svar å velge mellom.",
    textTooLong: "Det er lengre enn {text} tegn.",
    answerTooLong: "Et av svarene er lengre enn {answer} tegn.",
  },
  sheetEach: "Hver quiz får sitt eget ark. Gi Kahoot ett ark om gangen.",
  oneList: "Quizene blir til én liste, uten navnene sine.",
  bareCards:
    "{count, number} spørsmål skal stilles med alternativer, og det har ikke kortene. {count, plural, one {Det kan bli meningsløst:} other {De kan bli meningsløse, for eksempel}} «{text} → {answer}».",
  ankiHeader:
    "Noen kort kan bli lest feil ved import eller tatt for formler, så filen begynner med to linjer som beskriver den, og kan ha ekstra anførselstegn eller apostrofer. Fjern dem for Quizlet.",
  tooLarge:
    "Denne filen er for stor til å importeres i Quizmaster igjen: grensen er {megabytes} MB og {questions, number} spørsmål. Eksporter da én quiz om gangen.",
};
