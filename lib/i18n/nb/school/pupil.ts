import type { pupil as english } from "@/lib/i18n/en/school/pupil";

export const pupil: typeof english = {
  still: { title: "Fortsatt {name}?", yes: "Ja, det er meg", no: "Nei, en annen" },
  menu: "{name}: koden din og mer",
  code: {
    label: "Din personlige kode i dette rommet",
    onCard: "Den personlige koden din står på kortet ditt.",
    about: "Den flytter plassen din til en annen enhet. Hold den for deg selv.",
  },
  handOver: {
    button: "Gi enheten til en annen",
    unsent:
      "Det siste svaret fra {name} er ikke sendt ennå. Venter på det … Gir du enheten videre nå, blir svaret liggende her til {name} er tilbake.",
    anyway: "Gi videre likevel",
  },
  youAreIn: "Du er med, {name}!",
  ready: "Klar, {name}?",
  waiting: "Venter på at læreren skal starte",
  notOpenYet: "Leksa er ikke åpnet ennå",
  missed: "Du startet ikke før det stengte. Snakk med læreren.",
  getReady: "Gjør deg klar",
  go: "Kjør!",
  start: "Start",
  expect: {
    quiz: "{count} spørsmål",
    test: "{count} spørsmål",
    mission: "{count, plural, one {# regnestykke} other {# regnestykker}}",
    minutes: "{minutes, plural, one {# minutt} other {# minutter}}",
    seconds: "{seconds, plural, one {# sekund} other {# sekunder}}",
    untimed: "Ingen tidsgrense",
    attempts: "{count, plural, one {Ett forsøk} other {# forsøk: det beste teller}}",
    passes: "Står du fast? Meld pass, så kommer spørsmålet igjen.",
    marks: "{count} poeng",
    goingBack:
      "Du kan gå tilbake og endre svarene til du leverer. De lagres underveis. Poengene får du av læreren senere.",
    opens: "Åpner",
    closes: "Stenger",
  },
  progress: "{number} av {total}",
  answerKept: "Svaret er lagret",
  close: "Læreren skal se på dette",
  handIn: {
    button: "Lever",
    title: "Vil du levere nå?",
    withTyped: "«{typed}» blir svaret ditt på dette spørsmålet.",
    unanswered:
      "{count, plural, =0 {Da har du svart på alt.} one {# spørsmål mangler svar, og du kan ikke gå tilbake til det.} other {# spørsmål mangler svar, og du kan ikke gå tilbake til dem.}}",
    keepGoing: "Fortsett å svare",
  },
  end: {
    done: "Ferdig!",
    score: "Poengene dine",
    outOf: "av {outOf}",
    provisional:
      "Summen er foreløpig. Læreren har {count, plural, one {ett svar} other {# svar}} igjen å rette, så du kan få {worth, plural, one {ett poeng} other {opptil # poeng}} til.",
    rank: "{rank}. plass",
    best: "Dette er det beste av {count} forsøk.",
    answered:
      "{count, plural, =0 {Du ga ingen svar.} one {Læreren har fått svaret ditt.} other {Læreren har fått de # svarene dine.}}",
    withheld: "Poengene og fasiten kommer her når rommet stenger.",
    lateKept:
      "Det siste svaret ditt kom etter tiden. Det er tatt vare på, og læreren kan telle det med.",
    restLater: "Resten av fasiten kommer her når rommet stenger.",
    askedElsewhere:
      "Noen av spørsmålene er med i et annet av rommene dine. Fasiten til dem kommer her når du er ferdig der.",
    triesLeft: "{count, plural, one {Ett} other {#}} forsøk igjen. Det beste teller.",
  },
  handedBack: "De andre rettede prøvene dine",
  answers: "Svarene dine",
  unseated: {
    title: "Plassen din er ikke på denne enheten lenger",
    text: "Den er åpnet på en annen enhet, denne er gitt videre, eller læreren har fjernet deg eller rommet. Spør læreren hvis det virker feil.",
    again: "Bli med igjen",
  },
};
