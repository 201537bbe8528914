import type { sitting as english } from "@/lib/i18n/en/school/sitting";

export const sitting: typeof english = {
  question: "Spørsmål {number} av {count}",
  marks: "{count} poeng",
  flag: "Merk",
  flagged: "Merket",
  dropped: "Læreren har tatt ut dette spørsmålet. Det teller ikke.",
  moving: "Forrige og neste",
  back: "Tilbake",
  next: "Neste",
  finish: "Ferdig",
  all: "Alle spørsmål",
  tile: "Spørsmål {number}: {progress}",
  flaggedTile: "Spørsmål {number}: {progress}, merket",
  progress: { answered: "Besvart", partly: "Delvis besvart", blank: "Ubesvart" },
  minutes: "{minutes} min",
  minutesLeft: "{minutes, plural, one {# minutt} other {# minutter}} igjen",
  saving: { saved: "Lagret", saving: "Lagrer …", unsent: "Ikke sendt" },
  offline: "Uten nett. Fortsett, men la siden stå åpen.",
  lastLook: "Se over svarene dine",
  loose: {
    none: "Du har svart på alle spørsmålene.",
    blank: "Ikke besvart: {count, plural, one {spørsmål} other {spørsmålene}} {numbers}",
    partly: "Delvis besvart: {count, plural, one {spørsmål} other {spørsmålene}} {numbers}",
    flagged: "Merket: {count, plural, one {spørsmål} other {spørsmålene}} {numbers}",
    tooLong:
      "For langt til å lagres helt: {count, plural, one {spørsmål} other {spørsmålene}} {numbers}",
  },
  final: "Etterpå kan du ikke endre svarene.",
  handingIn: "Leverer …",
  stay: "Svarene er tatt vare på på denne enheten. La siden stå åpen til de er sendt.",
  timeGiven: "Læreren har gitt deg tid til å fortsette.",
  ended: "Prøven er slutt",
  late: "Noe av det du skrev, kom fram etter at prøven var slutt. Det er tatt vare på, og læreren kan telle det med.",
  wayBack: {
    title: "Slik får du prøven tilbake",
    text: "Poengene kommer her når læreren gir tilbake prøven. Skriv ned dette, så kan du se dem senere på en hvilken som helst enhet:",
    textWithCard:
      "Poengene kommer her når læreren gir tilbake prøven. Ta vare på kortet ditt, og skriv ned adressen og romkoden, så kan du se dem senere på en hvilken som helst enhet:",
    onCard: "På kortet ditt",
    address: "Adresse",
    room: "Romkode",
    personal: "Personlig kode",
  },
  returned: "Poengene dine",
  provisional:
    "Summen er foreløpig. Læreren har {count, plural, one {ett svar} other {# svar}} igjen å rette.",
};
