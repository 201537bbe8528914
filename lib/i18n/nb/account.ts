import type { account as english } from "../en/account";

export const account: typeof english = {
  bar: {
    label: "Quizmaster",
    library: "Bibliotek",
    rooms: "Rom",
    classes: "Klasser",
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
    reset: "Kjør dette i Quizmaster-mappen på maskinen som er server, for å få nytt passord:",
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
  refusals: {
    noName: "Skriv et navn.",
    nameTooLong: "Et navn kan ha høyst {limit} tegn.",
    nameTaken: "Det finnes allerede en konto som heter {name}.",
    linkUsed: "Lenken virker ikke lenger. Finnes den første kontoen, kan du logge inn i stedet.",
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
