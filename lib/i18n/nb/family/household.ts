import type { household as english } from "@/lib/i18n/en/family/household";
import { common } from "@/lib/i18n/nb/common";

export const household: typeof english = {
  title: "Spillere",
  history: "Historikk",
  practice: "Øving",
  intro: "Ett trykk, så er de med i spillet, og alle får spørsmål de ikke har sett før.",
  empty:
    "Ingen ennå. Alle som oppgir et navn i et spill, huskes her. Du kan også legge dem til nå.",
  add: "Legg til en spiller",
  change: "Endre",
  changeWho: "Endre {name}",
  practiceWho: "Øving for {name}",
  age: "{age} år",
  code: "Familiekode",
  elsewhere: "Ligger spillerne dine på en annen enhet?",
  playedBefore: "Har du spilt på en annen enhet?",
  details: {
    name: "Navn",
    age: "Alder",
    optional: "Valgfritt",
    picture: "Bilde",
    helps: "Hjelp i quizshowet",
    followsAge: "Disse følger alderen til du velger selv.",
    followAge: "Følg alderen",
    language: "Spørsmål i allmennkunnskap",
    pageLanguage: "På samme språk som siden",
    save: "Lagre",
  },
  portraits: {
    fox: "Rev",
    owl: "Ugle",
    cat: "Katt",
    bear: "Bjørn",
    frog: "Frosk",
    rabbit: "Kanin",
    panda: "Panda",
    lion: "Løve",
    penguin: "Pingvin",
    dog: "Hund",
    whale: "Hval",
    robot: "Robot",
  },
  forget: {
    who: "Glem {name}",
    title: "Vil du glemme {name}?",
    goes: "Navn, bilde, alder og rekorder slettes, sammen med alt spilleren har spilt alene og oversikten over spørsmålene hen har fått. Dette kan ikke angres.",
    stays:
      "Show og MasterMind-utfordringer som andre var med på, blir stående, med «Tidligere spiller» i stedet for navnet.",
    confirm: "Glem for godt",
    fileBusy:
      "Spilleren er borte fra alle sider, men et annet program leser databasefilen, så navnet kan fortsatt ligge der. Prøv igjen om litt.",
    backupLeft:
      "Spilleren er borte fra alle sider, men sikkerhetskopien {name} kunne ikke endres og kan fortsatt ha navnet. Frigjør diskplass, eller slett filen hvis den er skadet, og prøv igjen.",
  },
  invitation: {
    title: "Spill på en annen enhet",
    qrCode: "QR-kode for å bli med i denne familien",
    how: "Skann QR-koden med den andre enheten. Eller åpne {addresses} der, og skriv dette i kodefeltet:",
    onlyHere:
      "Quizmaster er ikke på noe nettverk nå, så bare denne maskinen når fram. I en annen nettleser her kan du skrive koden på forsiden.",
    keep: "Skriv den ned: Den henter også spillerne tilbake hvis Quizmaster får ny adresse. Alle som har koden, kan se og endre dem.",
    renew: "Lag en ny kode",
    renewing: "Den gamle slutter å virke. Enheter som alt er med, blir værende.",
    removeOthers: "Fjern de andre enhetene",
    removing:
      "Bare denne enheten blir igjen i familien, med alle spillerne og spillene. Dere får en ny kode, som de andre kan bruke for å bli med igjen.",
    remove: "Fjern dem",
    removed: "Dette er nå familiens eneste enhet, og koden er ny.",
  },
  join: {
    title: "Bli med i familien",
    what: "Denne enheten får familiens spillere, historikk og påbegynte spill.",
    where: "Åpne Spillere og så «Spill på en annen enhet» på en enhet som har spillerne dine.",
    brings:
      "Denne enheten tar med seg {names} og alt som er spilt her. Spillere med samme navn blir til én, og alle i familien kan se dem. Dette kan ikke angres.",
    confirm: "Bli med",
    done: "Denne enheten er nå med i familien.",
  },
  refusals: {
    noName: "Skriv et navn.",
    nameTooLong: "Navnet er for langt. Bruk høyst {limit} bokstaver.",
    nameTaken:
      "Det finnes alt en spiller som heter {name}. Legg til en forbokstav eller et kallenavn.",
    badAge: "Et helt tall fra {least} til {most}.",
    playerGone: "Denne spilleren finnes ikke lenger, så det er ingenting å endre.",
    noCode: "Skriv familiekoden.",
    noSuchHousehold:
      "Ingen familie har den koden. Den har {length} bokstaver og tall, og kan være byttet ut med en ny.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "Det var mange feil koder. Vent {seconds, plural, one {# sekund} other {# sekunder}}, og prøv igjen.",
  },
};
