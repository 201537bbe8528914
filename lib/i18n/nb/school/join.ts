import type { join as english } from "@/lib/i18n/en/school/join";
import { common } from "@/lib/i18n/nb/common";

export const join: typeof english = {
  title: "Bli med i et spill",
  classTitle: "Bli med klassen",
  gotCode: "Har du en kode?",
  night: {
    title: "Bli med på quizkvelden",
    above: "Bli med og spill",
    who: "Hvem spiller?",
    otherName: "Eller skriv navnet ditt",
    waiting: "Vent her. Den som startet quizkvelden, slipper deg inn.",
    overText: "Du slapp ikke inn, eller quizkvelden er over.",
  },
  code: "Romkode",
  name: "Navnet ditt",
  join: "Bli med",
  forBigScreen: "Er koden fra et quizshow, for storskjerm eller mobil?",
  haveCode: "Jeg har en personlig kode",
  thatIsMe: "Det er meg: Jeg har personlig kode",
  personalCode: "Personlig kode",
  personalHint: "Har du glemt den? Den som ga deg romkoden, kan se den.",
  backIn: {
    button: "Jeg er {name}: tilbake til {room}",
    other: "Noen andre, eller et annet rom?",
  },
  insist: {
    notOnList: "Spør om å bli med som gjest",
    nameTaken: "Det er meg: Spør læreren",
    nameAtNight: "Det er meg: Fortsett her",
  },
  waiting: {
    title: "Hei, {name}!",
    live: "Vent her. Læreren slipper deg inn.",
    homework:
      "Skriv den personlige koden din for å komme rett inn. Uten den må læreren slippe deg inn først, så kom tilbake til denne siden senere.",
    homeworkWithoutCode: "Læreren må slippe deg inn først, så kom tilbake til denne siden senere.",
    number: "Nummeret ditt",
    notMe: "Det er ikke navnet mitt",
    reconnecting: "Kobler til igjen …",
    over: "Du slapp ikke inn",
    overText: "Læreren sa nei, eller rommet er stengt. Spør læreren hvis det virker feil.",
    again: "Prøv igjen",
  },
  refusals: {
    unreachable: "Fikk ikke kontakt. Sjekk nettet, og prøv igjen.",
    noCode: "Skriv koden du har fått, eller den som står på storskjermen.",
    noSuchRoom: "Ingen rom har den koden. Se en gang til: Den har {length} bokstaver og tall.",
    notARoomCode:
      "Er det den personlige koden din? Den skal stå under «Jeg har en personlig kode». Her skal du skrive romkoden, som har {length} bokstaver og tall.",
    roomGone: "Dette rommet finnes ikke lenger. Be om en ny kode.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "Det ble mange feil koder. Vent {seconds, plural, one {# sekund} other {# sekunder}}, og prøv igjen.",
    noName: "Skriv navnet ditt, så de andre vet hvem du er.",
    nameTooLong: "Navnet er for langt. Bruk høyst {limit} bokstaver.",
    nameTaken: "{name} er her allerede. Er du en annen? Legg til første bokstav i etternavnet.",
    whichOne: "Flere i klassen heter {name}. Legg til etternavnet, eller første bokstav i det.",
    notOnList:
      "«{name}» står ikke på klasselista. Sjekk stavemåten, eller spør om å bli med som gjest.",
    wrongPersonalCode: "Ingen her har den personlige koden. Se en gang til, eller spør læreren.",
    roomLocked: "Rommet er låst. Be læreren slippe deg inn.",
    roomClosed: "Rommet er stengt. Var du med, kan du se svarene dine med den personlige koden.",
    nameAtNight: "{name} er med allerede. Er du en annen, må du velge et annet navn.",
    wrongSeatCode:
      "Ingen her har den koden. Se en gang til, eller bli med ved å skrive navnet ditt.",
    nightLocked: "Quizkvelden er stengt for nye spillere. Be den som startet den, om å åpne den.",
    nightOver: "Denne quizkvelden er over.",
    nightFull: "Quizkvelden er full. Del mobil med noen.",
    roomFull: "Rommet er fullt. Si fra til læreren.",
  },
};
