import type { admin as english } from "@/lib/i18n/en/account/admin";
import { classes } from "@/lib/i18n/nb/school/classes";

export const admin: typeof english = {
  done: "Ferdig",
  link: {
    once: "Lenken virker én gang, fram til <when></when>. Kopier den nå: den kan ikke vises igjen, men du kan lage en ny.",
  },
  invite: {
    title: "Inviter en kollega",
    text: "Send en lenke, så velger kollegaen navn og passord selv. Den virker én gang, innen {days} dager. Hver bruker ser bare sine egne quizer, klasser og resultater.",
    note: "Hvem er den til? (valgfritt)",
    submit: "Lag en invitasjon",
    madeTitle: "Invitasjonen er klar",
    madeText: "Send denne lenken til én kollega. Den som bruker den først, får en konto.",
    waiting: "Invitasjoner som ikke er brukt",
    unnamed: "Invitasjon",
    until: "Ikke brukt ennå. Virker til <when></when>",
    withdraw: "Trekk tilbake",
    withdrawNamed: "Trekk tilbake: {name}",
  },
  accounts: {
    title: "Kontoer",
    you: "Deg, administrator",
    holdings:
      "{quizzes, plural, one {# quiz} other {# quizer}} · {classes, plural, one {# klasse} other {# klasser}} · {rooms, plural, one {# rom} other {# rom}}",
    reset: "Nytt passord",
    resetNamed: "Nytt passord: {name}",
    resetTitle: "Nytt passord for {name}",
    resetText:
      "Send denne lenken bare til {name}, som da velger et nytt passord og logges ut alle andre steder. Du får aldri se passordet. Inntil da virker det gamle.",
    resetOpen: "En lenke til nytt passord virker til <when></when>",
    withdraw: "Trekk tilbake",
    withdrawNamed: "Trekk tilbake lenken til {name}",
    remove: "Fjern",
    removeNamed: "Fjern {name}",
  },
  removal: {
    title: "Fjerne {name}?",
    text: "{name} logges ut overalt, og kontoen slettes sammen med:",
    empty: "{name} logges ut overalt, og kontoen slettes. Den har ingen quizer, klasser eller rom.",
    losses: {
      quizzes: "{count, plural, one {# quiz} other {# quizer}}",
      binned: "{count, plural, one {# quiz} other {# quizer}} i papirkurven",
      classes: "{count, plural, one {# klasse} other {# klasser}}, med elevenes navn og koder",
      rooms:
        "{count, plural, one {# rom, åpent eller stengt} other {# rom, åpne eller stengte}}, med alle navn, svar og resultater",
    },
    stays:
      "Kopier som kolleger har tatt, blir værende. Det gjør også resultatene fra spill hjemme.",
    final: "Dette kan ikke angres. Vil du beholde en quiz, må du be om en kopi først.",
    submit: "Fjern for godt",
    working: "Fjerner …",
    doneTitle: "Fjernet",
    done: "{name} er fjernet, med alt som lå på kontoen.",
    backups: "Eldre sikkerhetskopier inneholder fortsatt kontoen og elevenes navn.",
  },
  backups: {
    title: "Sikkerhetskopier",
    text: "Quizmaster tar vare på en sikkerhetskopi fra hver av de siste dagene, på sin egen disk. Last ned en av og til, i tilfelle disken ryker.",
    holds:
      "En sikkerhetskopi inneholder alt: elevenes navn og resultater, alles quizer og nøklene til alle kontoene. Oppbevar den der bare du kan lese den.",
    fresh: "Last ned en fersk sikkerhetskopi",
    working: "Lager sikkerhetskopien …",
    download: "Last ned",
    size: "{megabytes} MB",
    none: "Det finnes ingen sikkerhetskopier ennå.",
    kinds: {
      daily: "Daglig",
      manual: "Laget av deg",
      "before-upgrade": "Før en oppgradering",
      "before-restore": "Før en gjenoppretting",
    },
  },
  refusals: {
    signedOut: "Du er ikke lenger logget inn. Last inn siden på nytt for å logge inn igjen.",
    notFound: "Bare administratoren kan gjøre dette.",
    malformed: "Serveren kunne ikke lese dette. Last inn siden på nytt og prøv igjen.",
    noteTooLong: "Her er det plass til høyst {limit} tegn.",
    linkSpent: "For sent: lenken er allerede brukt.",
    accountGone: "Kontoen er allerede fjernet.",
    ownAccount: "Administratorens egen konto kan ikke fjernes eller få nytt passord her.",
    fileBusy:
      "Kontoen er fjernet, men databasefilen har fortsatt spor av elevenes navn fordi et annet program leser den, kanskje en sikkerhetskopiering. Prøv igjen når det er ferdig.",
    backupLeft: classes.erase.backupLeft,
    backupFailed:
      "Sikkerhetskopien kunne ikke skrives. Sjekk at det er plass på serverens disk, og prøv igjen.",
  },
};
