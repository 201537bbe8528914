import type { projector as english } from "@/lib/i18n/en/school/projector";

export const projector: typeof english = {
  title: "Storskjerm",
  fullScreen: "Fullskjerm",
  reconnecting: "Kobler til på nytt …",
  gone: "Dette rommet er slettet.",
  howToJoin: "Slik blir du med",
  goTo: "Gå til",
  code: "og skriv koden",
  qrCode: "QR-kode som åpner dette rommet",
  locked: "Rommet er låst",
  otherAddress: "Maskinen har flere adresser. Prøv en annen hvis mobilene ikke kommer inn.",
  noAddress:
    "Ingen andre enheter når denne maskinen. Koble den til elevenes nettverk, start Quizmaster uten --host 127.0.0.1, og last siden på nytt.",
  joined: "{count, plural, =0 {Venter på den første eleven …} other {# er med}}",
  waiting: "{count} venter på at læreren skal slippe dem inn",
  waitingForTeacher: "Læreren slipper dere inn",
  names: "Hvem som er med",
  erased: "Elev",
  opens: "Åpner {when}",
  closes: "{finished} ferdig · Stenger {when}",
  advice: {
    title: "Kommer ingen inn?",
    network:
      "Mobilene må være på samme trådløse nett som denne maskinen, ikke på mobildata eller et gjestenett.",
    firewall:
      "Brannmuren på denne maskinen kan stoppe dem. La Node.js ta imot innkommende tilkoblinger.",
    isolation:
      "Skolenett hindrer ofte enheter i å nå hverandre. Spør IKT-ansvarlig, eller koble maskinen og mobilene til et delt mobilnett.",
    address: "Skriv hele adressen, med http:// og tallet etter kolonet hvis den har det.",
  },
  getReady: "Gjør dere klare",
  timeLeft: "Tid igjen",
  paused: "Pause",
  finishing: "Siste svar …",
  finished: "{finished} av {count} er ferdige",
  answers: "<large>{count, number}</large> svar fra klassen",
  test: {
    handedIn: "{finished} av {count} har levert",
    over: "Prøven er slutt",
    released: "Prøven er rettet",
    wayBack: "Skriv romkoden, og så den personlige koden din.",
  },
  scoreboard: "Poengtavle",
  provisional: "Foreløpig: {count, plural, other {# svar}} skal sjekkes",
  podium: "Seierspall",
  score: "{score} av {outOf}",
  wellDone: "Godt jobbet, alle sammen!",
  controls: {
    start: "Start for alle",
    pause: "Pause",
    carryOn: "Fortsett",
    teacher: "Lærersiden",
    failed: "Det ble ikke gjort. Prøv fra lærersiden.",
  },
};
