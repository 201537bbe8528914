import type { bigScreen as english } from "@/lib/i18n/en/show/big-screen";
import { common } from "@/lib/i18n/nb/common";

export const bigScreen: typeof english = {
  title: "På storskjerm",
  screen: {
    offer: "Vis på storskjerm",
    lead: "En TV eller PC viser spørsmål, klokke og poeng, og røper aldri et svar. Du styrer fortsatt herfra.",
    open: "På storskjermen åpner du",
    question: "Vise quizen på denne skjermen?",
    text: "Den viser spørsmål, klokke og poeng.",
    confirm: "Vis den her",
  },
  controls: {
    offer: "Bruk en mobil",
    lead: "Mobilen tar over styringen, og denne enheten blir storskjerm. Koden virker én gang, i {minutes} minutter.",
    open: "Skann med mobilen, eller åpne",
    question: "Ta over styringen?",
    text: "I et quizshow blir den andre enheten storskjerm. Er denne ny i Quizmaster, blir den også med i familien, med mindre noen er logget inn på den andre.",
    confirm: "Ta over styringen",
    showsAnswers:
      "Da vises svarene på denne enheten, og ikke lenger på mobilen til den som leser opp.",
  },
  type: "og skriv koden",
  qrCode: "QR-kode med adressen og koden",
  otherAddresses: "Virker det ikke? Prøv {addresses}",
  noAddress: "Andre enheter når ikke denne serveren. Koble den til et nettverk, og prøv igjen.",
  newWindow: "Åpne i et nytt vindu her",
  haveCode: "Skriv en kode",
  done: "Ferdig",
  enter: {
    text: "Start et spill på en annen enhet, og hent en kode der med «Vis på storskjerm», «Bruk en mobil» eller «Skjermer».",
    code: "Kode",
    confirm: "Koble til",
  },
  waiting: "Start klokka på enheten som styrer",
  paused: "Klokka står. Showet fortsetter straks.",
  passes: "{count} pass",
  reconnecting: "Kobler til igjen …",
  refusals: {
    noCode: "Skriv koden som står på den andre enheten.",
    noSuchCode:
      "Ingen spill har den koden. Den kan være feilskrevet eller brukt, eller spillet kan være slutt.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "For mange gale koder. Prøv igjen om {seconds, plural, one {# sekund} other {# sekunder}}.",
    notInControl: "Denne enheten styrer ikke lenger, eller spillet er slutt.",
  },
};
