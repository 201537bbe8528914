import type { show as english } from "@/lib/i18n/en/show/show";

export const show: typeof english = {
  title: "Quizshowet",
  toTheChair: "Ta plass i stolen",
  backToTheChair: "Tilbake i stolen",
  duration:
    "{minutes, plural, =0 {} one {# minutt} other {# minutter}} {seconds, plural, =0 {} one {# sekund} other {# sekunder}}",
  pointsSoFar: "{count} poeng så langt",
  startClock: "Start klokka",
  roundScore:
    "{name}, du fikk {score} poeng {passes, plural, =0 {uten å melde pass} one {og meldte pass én gang} other {og meldte pass # ganger}}.",
  total: "Det blir {count} til sammen.",
  closeCall: {
title: "{count, plural, one {Et svar var nære på} other {Nære på: svar {number} av #}}", typed: "{name} skrev", answer: "Svaret er", ask: "Skal det telle?", yes: "Ja, det teller", no: "Nei, ikke poeng",},
  nextContender: "Neste deltaker",
  toScoreboard: "Til poengtavla",
  toGeneral: "Videre til allmennkunnskap",
  scoreboard: "Poengtavle",
  halfway: "Etter spesialemnene",
  helps: {
    moreTime: "Mer tid",
    forgiving: "Raus retting",
    choices: "Alternativer",
    readAloud: "Opplesing",
    easier: "Lettere spørsmål",
  },
  columns: {
    place: "Plass",
    contender: "Deltaker",
    special: "Emne",
    general: "Allmenn",
    passes: "Pass",
    total: "Sum",
  },
  winner: "{count, plural, one {Vinneren er} other {Seieren deles av}}",
  onPasses: "Det står likt i poeng, så den med færrest pass vinner.",
  sharedWin: "De har like mange poeng og like mange pass.",
  othersPassedMore: "{names} fikk like mange poeng, men meldte pass oftere.",
  nobodyScored: "Ingen fikk poeng",
  scoredAlone: "{name} fikk {score} poeng",
  results: "Se og skriv ut resultatene",
  newBest: "Ny personlig rekord!",
  newBestFor: "Ny personlig rekord for {names}!",
  certificate: "Diplom",
  league: "Tabell",
  playAgain: "Spill igjen",
  elsewhere: {
    title: "Dette showet går på en annen enhet",
    text: "Hent en kode på den enheten for å spille eller se på her. Resultatene kommer her når det er ferdig.",
  },
};
