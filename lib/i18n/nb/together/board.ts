import type { togetherBoard as english } from "@/lib/i18n/en/together/board";

export const togetherBoard: typeof english = {
  title: "Storskjerm",
  fullScreen: "Fullskjerm",
  reconnecting: "Kobler til på nytt …",
  join: {
    label: "Slik blir du med",
    goTo: "Gå til",
    code: "og skriv koden",
    qrCode: "QR-kode som åpner dette spillet",
    late: "Bli med på {address}",
    otherAddress: "Kommer ikke mobilene inn? Prøv en annen adresse",
    noAddress:
      "Ingen andre enheter når denne maskinen. Skal mobiler være med, må du koble den til nettverket deres og starte Quizmaster uten --host 127.0.0.1.",
  },
  lobby: {
    players: "{count, plural, =0 {Hvem er med?} one {# spiller} other {# spillere}}",
    teams: "{count, plural, =0 {Hvem er med?} other {# lag}}",
    teamless: "{count, plural, one {# spiller} other {# spillere}} velger lag",
    members: "{count, plural, one {# spiller} other {# spillere}}",
    empty: "Navnene dukker opp her når dere blir med.",
  },
  round: {
    jokers: "Doble poeng for",
    playJoker: "Spill jokeren for å doble poengene i denne runden.",
    held: "Svarene kommer til slutt i runden.",
  },
  secondsLeft: "{count, plural, one {# sekund} other {# sekunder}} igjen",
  answered: "<large>{answered}</large> av {answering} har svart",
  tied: "Bare for {names}",
  hints: {
    choices: "Velg alle som er riktige",
    order: "Sett dem i rekkefølge",
    match: "Finn parene",
  },
  gap: "luke {number}",
  breath: "Og svaret er …",
  answer: "Svaret",
  modelAnswer: "Et godt svar",
  spread: {
    title: "Slik svarte dere",
    right: "Riktig",
    partly: "Delvis riktig",
    wrong: "Ikke riktig",
    nearest: "Nærmest",
    others: { right: "Også riktig", partly: "Også delvis riktig", wrong: "Andre svar" },
  },
  scores: {
    soFar: "Stillingen så langt",
    afterRound: "Etter runde {number}",
    final: "Sluttstillingen",
    none: "Alt er fortsatt åpent.",
    climbed: "opp {count, plural, one {# plass} other {# plasser}}",
  },
  podium: {
    wait: "Og vinneren er …",
    wins: "Vinneren er {name}!",
    shared: "{count} vinnere!",
    onTieBreak: "Vant på utslagsspørsmålet",
    thanks: "Takk for at dere var med!",
  },
};
