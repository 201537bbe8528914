import type { mastermindHelp as english } from "@/lib/i18n/en/mastermind/help";

export const mastermindHelp: typeof english = {
  title: "Hjelp {page} av {pages}: {topic}",
  previous: "Forrige side",
  next: "Neste side",
  topics: {
    rules: "Spillet",
    keys: "Brettet",
    menus: "Menyene",
    screen: "Skjermen",
    more: "Bli bedre",
  },
  rules: {
    aim: "Fire fargede brikker er skjult under skjoldet. Finn dem på så få forsøk som mulig.",
    black: "En svart pinne: en av fargene dine er riktig og står i riktig hull.",
    white: "En hvit pinne: en av fargene dine er med i koden, men i et annet hull.",
    order: "Pinnene sier ikke hvilken av fargene de gjelder. Med fire svarte har du vunnet.",
  },
  keys: {
    touch:
      "Trykk på en farge for å fylle neste hull. Trykk på et hull for å velge det, eller dra en brikke dit.",
    hole: "Velg hull",
    colour: "Velg farge",
    digits: "Fyll hullet og gå videre",
    back: "Ta ut en brikke",
    continue: "Fortsett: sjekk raden",
    hold: "Hold hullet, så fargen blir med til neste rad",
    release: "Slipp det",
  },
  menus: {
    bar: "Gå til menyene, og bruk pilene og Enter",
    miscellaneous: "Diverse",
    setup: "Oppsett, der ingenting gjelder før du velger Bruk oppsettet",
    change: "Endre antall farger eller rader",
    escape: "Lukk en meny, eller svar nei",
    help: "Denne hjelpen",
    pages: "Bla i den",
    hint: "Be treneren om et hint",
    tips: "Stopp eller start tipsene",
  },
  screen: {
    clock:
      "Den lange viseren viser sekunder på den ytre ringen. Den korte viser minutter på den indre, 20 per omdreining.",
    attempts: "Nede til venstre står antall forsøk. Etter 99 vises koden.",
    codes: "Nede til høyre står antall mulige koder i oppsettet du har lagret.",
    rows: "Når brettet er fullt, ruller det, og de eldste radene er skjult til runden er over.",
  },
  more: {
    coach:
      "Treneren teller kodene som er igjen, sier fra om en gjetning som ikke kan stemme, og gir hint.",
    review:
      "Etter en runde sammenligner Gjennomgang hver gjetning med trenerens, og skiller dyktighet fra flaks.",
    challenge:
      "En utfordringslenke gir alle samme kode, og fører den første runden deres inn i en tabell.",
    youSet: "Eller lag en kode selv, og se maskinen knekke den. Alt dette finner du under Diverse.",
  },
  stopTips: "Stopp tipsene",
  startTips: "Start tipsene",
  tips: {
    pegs: "Svart: riktig farge i riktig hull. Hvit: riktig farge i feil hull.",
    tap: "Trykk på en farge, eller tast tallet dens.",
    nothing: "Ingen pinner er godt nytt: ingen av de fargene er med.",
    hold: "Sikker på et hull? Trykk på trekanten under for å holde det.",
    fit: "Spør deg selv: passer dette med alle radene så langt?",
    rows: "For lett? Vis færre rader, og spill etter hukommelsen.",
    five: "Med seks farger er fem forsøk alltid nok.",
    help: "F1 eller I åpner hjelpen.",
  },
};
