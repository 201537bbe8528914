import type { account as english } from "@/lib/i18n/en/account/account";

export const account: typeof english = {
  bar: {
    label: "Quizmaster",
    library: "Bibliotek",
    rooms: "Rom",
    classes: "Klasser",
    admin: "Kolleger og sikkerhetskopier",
    menu: "Konto: {name}",
  },
  name: "Navn",
  password: "Passord",
  passwordHint: "Minst {limit} tegn. Noen ord etter hverandre er lett å huske.",
  signOut: "Logg ut",
  signIn: {
    title: "Logg inn",
    text: "Logg inn for å lage quizer. Du trenger ingen konto for å spille.",
    submit: "Logg inn",
    forgotten: "Glemt passordet, eller trenger du en konto?",
    askAdmin:
      "Be administratoren for denne Quizmasteren om en lenke. Med den velger du et passord.",
    reset:
      "Er du administrator? Kjør dette i Quizmaster-mappen på maskinen som er server, for å få nytt passord:",
    add: "Og dette for å legge til en konto:",
    nameInCommand: "NAVN",
  },
  noAccounts: {
    title: "Ingen har konto ennå",
    text: "Se i terminalvinduet der Quizmaster ble startet. Der står en engangslenke som oppretter den første kontoen. Er vinduet borte, starter du Quizmaster på nytt, så vises lenken igjen.",
  },
  first: {
    title: "Opprett den første kontoen",
    text: "Med denne kontoen lager du quizer, og den blir administrator for denne Quizmasteren. Du trenger ingen e-postadresse.",
    again: "Gjenta passordet",
    submit: "Opprett konto",
    usedTitle: "Denne lenken er brukt",
    usedText: "Den første kontoen finnes allerede. Logg inn med navn og passord.",
    wrongTitle: "Denne lenken stemmer ikke",
    wrongText:
      "Kopier hele lenken fra terminalvinduet der Quizmaster ble startet. Den kan gå over to linjer.",
  },
  invited: {
    title: "Velkommen til Quizmaster",
    text: "Du er invitert til å lage quizer her. Velg navnet og passordet du vil logge inn med. Du trenger ingen e-postadresse.",
  },
  reset: {
    title: "Velg et nytt passord",
    text: "Denne lenken er til {name}. Med det nye passordet logges du inn her, og ut alle andre steder.",
    submit: "Lagre og logg inn",
  },
  insteadOf:
    "Du er logget inn som {name}. Går du videre, blir {name} logget ut av denne nettleseren.",
  deadLinks: {
    linkSpent: "Denne lenken er brukt",
    linkExpired: "Denne lenken har utløpt",
    linkUnknown: "Denne lenken virker ikke",
  },
  change: {
    title: "Bytt passord",
    text: "Du forblir innlogget her som {name}, og logges ut alle andre steder.",
    current: "Nåværende passord",
    password: "Nytt passord",
    again: "Gjenta det nye passordet",
    submit: "Bytt passord",
    done: "Passordet er byttet.",
    back: "Tilbake til biblioteket",
  },
  link: {
    label: "Lenke",
    address: "Adressen til denne serveren",
    copy: "Kopier lenken",
    copied: "Lenken er kopiert.",
    notCopied: "Nettleseren ville ikke kopiere lenken. Den er markert, så du kan kopiere den selv.",
    onlyHere: "Andre enheter når ikke denne serveren, så lenken virker bare på denne maskinen.",
  },
  refusals: {
    noName: "Skriv et navn.",
    nameTooLong: "Et navn kan ha høyst {limit} tegn.",
    nameTaken: "Det finnes allerede en konto som heter {name}.",
    linkUsed: "Lenken virker ikke lenger. Finnes den første kontoen, kan du logge inn i stedet.",
    linkSpent:
      "Lenken virker bare én gang. Var det du som brukte den, kan du logge inn. Hvis ikke, må du be administratoren om en ny.",
    linkExpired: "Lenken er for gammel. Be administratoren om en ny.",
    linkUnknown:
      "Lenken er trukket tilbake eller erstattet, eller så mangler en del av den. Kopier hele lenken, eller be administratoren om en ny.",
    passwordTooShort: "Et passord må ha minst {limit} tegn.",
    passwordTooLong: "Et passord kan ha høyst {limit} tegn.",
    passwordsDiffer: "De to passordene er ikke like.",
    tooManyTries:
      "For mange feil passord. Prøv igjen om {seconds, plural, one {# sekund} other {# sekunder}}.",
    wrongSignIn: "Navnet og passordet stemmer ikke overens.",
    wrongPassword: "Dette er ikke det nåværende passordet ditt.",
    signedOut: "Du er ikke lenger logget inn. Last inn siden på nytt for å logge inn igjen.",
  },
};
