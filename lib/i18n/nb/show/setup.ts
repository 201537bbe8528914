import type { setup as english } from "@/lib/i18n/en/show/setup";
import { common } from "@/lib/i18n/nb/common";

export const setup: typeof english = {
  title: "Quizshowet",
  strapline: "Én stol. To minutter. Hva kan du?",
  skip: "Trykk på en tast eller på skjermen",
  heading: "Hvem skal i stolen?",
  howMany: "Deltakere",
  contender: "Deltaker {number}",
  name: "Navn",
  occupation: "Yrke",
  optional: "valgfritt",
  option: "{name} ({count})",
  privateOption: "{name} ({count}, privat)",
  allGeneral: "All allmennkunnskap",
  regulars: "Spillerne deres",
  full: "Det er bare {most} stoler. Trykk på en som sitter, så blir stolen ledig.",
  fresh: "{count, plural, =0 {ingen nye} one {# nytt} other {# nye}}",
  runOut:
    "{names} har {count, plural, one {} =2 {begge } other {alle }}vært gjennom hele «{quiz}», så de eldste spørsmålene kommer igjen.",
  ageAndHelp: "Alder og hjelp",
  age: "Alder",
  ageHint: "Foreslår hjelp",
  language: "Språk",
  languageHint: "For allmennkunnskap",
  sameLanguage: "Som de andre",
  helps: {
    moreTime: "Mer tid (+50 %)",
    forgiving: "Raus retting",
    choices: "Velge i stedet for å skrive",
    readAloud: "Les høyt",
    easier: "Lettere allmennkunnskap",
  },
  easyAbroad:
    "De lette spørsmålene til {names} finnes bare på {language, select, en {engelsk} nb {norsk} other {et annet språk}}.",
  noVoice:
    "Denne enheten har ingen {language, select, en {engelsk stemme} nb {norsk stemme} other {stemme for språket i quizen}}, så de spørsmålene blir ikke lest høyt. Du kan legge til en i innstillingene på enheten.",
  withMaster: "Med quizmaster",
  withMasterHint: "Én av dere leser spørsmålene og dømmer de muntlige svarene.",
  options: "Innstillinger",
  seconds: "Sekunder per runde",
  secondsHint: "Fra 5 til 600. To minutter er 120.",
  quizOwnMarking: "Som valgt i hver quiz",
  start: "Start showet",
  practise: "Øv alene",
  starting: "Deler ut spørsmål …",
  unavailable: "Denne quizen er privat eller slettet. Er den din, kan du logge inn og spille den.",
  unfinished: "Et show er ikke spilt ferdig.",
  easierInstead: "Lettere spørsmål til {names}, fra «{quiz}».",
  carryOn: "Fortsett: {names}",
  otherLanguage:
    "{quizzes} er på {language, select, en {engelsk} nb {norsk} other {et annet språk}}.",
  quoted: "«{name}»",
  leftOut:
    "Showet utelater {count} spørsmål i «{quiz}» som ikke kan besvares på én linje. Når du øver, får du alle.",
  noneSuit:
    "Ingen av spørsmålene i «{quiz}» kan besvares på én linje, så de passer ikke mot klokka. Velg en annen quiz, eller øv på denne alene.",
  smallShare:
    "«{quiz}» har bare {share} spørsmål til hver runde, så en runde kan ta slutt før tiden er ute.",
  refusals: {
    noName: "Skriv et navn.",
    nameTooLong: "Et navn kan ha høyst {limit} tegn.",
    sameName: "En annen deltaker heter også {name}. Legg til en forbokstav.",
    occupationTooLong: "Et yrke kan ha høyst {limit} tegn.",
    badAge: "Skriv en alder fra {least} til {most}, eller la feltet stå tomt.",
    badLength: "Skriv et helt antall sekunder fra {fewest} til {most}.",
    tooManyNew: common.tooManyNew,
    notInControl:
      "Denne enheten har ikke styringen lenger. Start showet på en av familiens egne enheter.",
    quizGone: "En av quizene er slettet eller gjort privat. Last inn siden på nytt og velg igjen.",
    emptyShare:
      "«{quiz}» har {count, plural, =0 {ingen spørsmål} other {bare # spørsmål}} til {rounds, plural, one {# runde} other {# runder}}. Velg en annen quiz, eller legg til flere spørsmål.",
  },
  instructions: {
    title: "Slik spiller du",
    done: "Skjønner",
    rounds: {
      title: "To runder hver",
      text: "Hver deltaker får to minutter med et spesialemne, og senere to minutter med allmennkunnskap. Klokka venter til du starter den.",
    },
    answers: {
      title: "Skriv, og trykk Enter",
      text: "Et riktig svar gir ett poeng. Er det riktig, men ikke helt nøyaktig, får du «Det kan jeg godta». Er det galt, får du se det riktige.",
    },
    passes: {
      title: "Meld pass",
      text: "Trykk Enter uten å skrive noe for å melde pass, opptil 16 ganger per runde. Svarene får du se etterpå.",
    },
    winning: {
      title: "Hvem vinner?",
      text: "Flest poeng vinner. Står det likt, vinner den med færrest pass. Er det også likt, deles seieren.",
    },
    hints: "Tips",
    short:
      "Svar kort. Store og små bokstaver spiller ingen rolle, og ett treffende ord er ofte nok.",
    guess: "Et galt svar koster ingenting, men et pass kan koste deg seieren. Gjett i vei.",
    buzzer: "Når signalet går, har du fortsatt ti sekunder på å svare.",
    pause:
      "Esc setter spillet på pause. Lukker du siden, finner du det igjen under «Fortsett» på forsiden.",
  },
};
