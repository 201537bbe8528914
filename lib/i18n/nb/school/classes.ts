import type { classes as english } from "@/lib/i18n/en/school/classes";

export const classes: typeof english = {
  title: "Klasser",
  all: "Alle klasser",
  intro:
    "En klasse er en liste med navn. Den husker hver elevs tilrettelegging og personlige kode, og fører resultatbok for rommene sine. Rom virker også uten klasse.",
  pupilCount: "{count, plural, =0 {Ingen elever} one {# elev} other {# elever}}",
  openRoom: "Åpne et rom for klassen",
  openRoomShort: "Åpne et rom",
  pages: {
    pupils: "Elever",
    markbook: "Resultatbok",
    cards: "Kodekort",
    pupilPages: "Resultater per elev",
  },
  create: { title: "Ny klasse", name: "Navn på klassen", example: "7B", submit: "Opprett klassen" },
  paste: {
    label: "Elevenes navn",
    hint: "Ett per linje, eller lim dem inn fra et regneark, et dokument eller en e-post. Fornavn er nok.",
    understood: "Slik ble listen forstått",
    nothingYet: "Her ser du navnene slik de blir forstått.",
    count: "Fant {count, plural, one {# navn} other {# navn}}",
    reading: "Delene av en linje er",
    readings: {
      firstLast: "Fornavn, så etternavn",
      lastFirst: "Etternavn, så fornavn",
      separate: "Forskjellige elever",
      firstOnly: "Et navn, så noe annet",
    },
    problems: { namesake: "trenger en forbokstav", tooLong: "for langt", listed: "står på listen" },
    listed:
      "Navn som allerede står på listen, hoppes over. Er det en annen elev, legger du til en forbokstav.",
    leftOut: "Utelatt: {lines}",
    namesakes: "Flere elever har dette navnet: {names}. Legg til en forbokstav for å skille dem.",
    tooLong: "Et navn kan ha høyst {limit} tegn: {names}",
    tooMuch: "Dette er mer enn {limit, number} tegn. Lim inn bare navnene.",
  },
  list: {
    add: "Legg til elever",
    addCount: "{count, plural, =0 {Legg til} one {Legg til # elev} other {Legg til # elever}}",
    empty: "Ingen står på listen. Legg til elever, eller åpne et rom og før opp dem som blir med.",
    showCodes: "Vis koder",
    aboutAllowances:
      "Tilrettelegging gjelder i åpne og kommende rom. Resten av klassen ser den ikke.",
    allowances: "Tilrettelegging for {name}",
    extraTime: "1,5 × tid",
    forgiving: "Raus retting",
    more: "Mer for {name}",
    rename: "Endre navn …",
    card: "Skriv ut kodekortet",
    newCode: "Gi ny kode …",
  },
  rename: {
    class: "Endre navn på klassen …",
    title: "Endre navn på {name}",
    name: "Navn",
    save: "Lagre",
  },
  newCode: {
    title: "Gi {name} en ny kode?",
    text: "Den gamle koden og kortet slutter å virke, og eleven logges ut på alle enheter. Resultatene beholdes.",
    submit: "Gi ny kode",
  },
  guests: {
    title: "Gjester",
    text: "De ble med i et av klassens rom under et navn som ikke står på listen.",
    rooms: "{count, plural, one {# rom} other {# rom}}",
    list: "Før opp på listen",
    merge: "Står på listen som …",
    erase: "Slett {name} …",
    who: "Hvem er {name}?",
    really: "Elev på listen",
    choose: "Velg en elev",
    mergeText:
      "Gjestens resultater flyttes til denne eleven. Har begge deltatt i samme rom, teller det beste resultatet. Dette kan ikke angres.",
    mergeSubmit: "Flytt resultatene",
  },
  cards: {
    about: "Klipp langs linjene. Et kort virker i alle klassens rom.",
    everyone: "Vis alle kortene",
    otherAddress: "Denne maskinen har flere adresser. Skriv ut med en annen:",
    noAddress:
      "Andre enheter når ikke Quizmaster akkurat nå, så kortene har ingen adresse. Koble maskinen til nettverket, eller sett QUIZMASTER_URL.",
    empty: "Hver elev på listen får et kort. Legg til elever først.",
    code: "{name} · Din personlige kode",
    qrCode: "QR-kode til siden der elevene blir med",
    steps:
      "Gå til <b>{address}</b> og skriv romkoden, og så din egen kode. Ikke vis den til andre.",
    stepsWithoutAddress:
      "Gå til adressen på tavla og skriv romkoden, og så din egen kode. Ikke vis den til andre.",
  },
  marks: { absent: "Fravær", notBegun: "Begynte ikke", notYet: "Ikke ennå", removed: "Fjernet" },
  markbook: {
    from: "Fra",
    to: "Til",
    show: "Vis",
    allDates: "Alle datoer",
    print: "Én side per elev",
    xlsx: "Excel",
    csv: "CSV",
    back: "Tilbake til resultatboka",
    pupil: "Elev",
    guestNamed: "{name} (gjest)",
    date: "Dato",
    room: "Rom",
    mark: "Poeng",
    share: "Prosent",
    average: "Snitt",
    averagePercent: "Snitt (%)",
    classAverage: "Klassens snitt",
    outOf: "av {outOf}",
    outOfRow: "Mulige poeng",
    open: "fortsatt åpent",
    anonymous: "navn slettet",
    taken: "Deltok i {taken} av {held, plural, one {# rom} other {# rom}}",
    page: "Side",
    aboutAverage:
      "Alle rom eleven har deltatt i, teller like mye i snittet. Fravær holdes utenfor og teller ikke som null.",
    aboutErased: "Klassens snitt tar også med elever som har fått navnet sitt slettet.",
    aboutDash:
      "En strek betyr at eleven ikke gikk i klassen da, eller at navnene i rommet er slettet.",
    empty: "Ingen resultater ennå. Klassens rom vises her når de har startet.",
    emptyRange: "Klassen hadde ingen rom mellom disse datoene.",
    nobody: "Det er ingen å skrive ut en side for.",
  },
  refusals: {
    noClassName: "Gi klassen et navn.",
    classNameTooLong: "Navnet på en klasse kan ha høyst {limit} tegn.",
    classNameTaken: "Du har allerede en klasse som heter {name}. Legg til årstall eller fag.",
    noName: "Skriv et navn.",
    nameTooLong: "Et navn kan ha høyst {limit} tegn.",
    nameTaken: "Klassen har allerede en elev eller gjest som heter {name}. Legg til en forbokstav.",
    classFull: "En klasse kan ha høyst {limit} elever.",
    classGone: "Denne klassen er slettet.",
    pupilGone: "Listen er endret siden denne siden ble lastet. Last den inn på nytt.",
    bothPlaying: "Begge har begynt på «{room}», som fortsatt er åpent. Avslutt det rommet først.",
  },
  erase: {
    button: {
      pupil: "Slett denne eleven …",
      room: "Slett alle navn …",
      classNames: "Slett alle navn …",
      class: "Slett klassen …",
    },
    title: {
      pupil: "Slette {name}?",
      room: "Slette alle navn i «{name}»?",
      classNames: "Slette alle navn i {name}?",
      class: "Slette {name}?",
    },
    warning: {
      pupil:
        "Navnet og den personlige koden slettes, og eleven logges ut. Poengene og svarene blir stående, uten navn.",
      pupilInClass:
        "Navnet og den personlige koden slettes fra {className} og alle klassens rom, og eleven logges ut. Poengene og svarene blir stående i resultatene for hvert rom, uten navn.",
      room: "Alle navn og personlige koder i dette rommet slettes, og elevene logges ut. Poengene og svarene blir stående, uten navn.",
      roomInClass:
        "Poengene og svarene i dette rommet blir stående, men tilhører ikke lenger noen, og elevene logges ut av det. Navnene står fortsatt på listen til {className} og i klassens andre rom. Der sletter du dem fra klassens side.",
      classNames:
        "Alle navn og personlige koder slettes, fra listen og fra alle klassens rom, og elevene logges ut. Poengene og svarene blir stående i resultatene for hvert rom, uten navn.",
      class:
        "Klassen slettes, med listen, alle rommene og alle resultatene. Eksporter resultatboka først hvis du trenger den. Quizene dine beholdes.",
    },
    outcome: {
      pupil: "Navnet er borte fra databasefilen.",
      pupilInClass: "Navnet er borte fra klassen, rommene og databasefilen.",
      room: "Navnene er borte fra databasefilen.",
      roomInClass:
        "Dette rommet har ingen navn lenger. De står fortsatt på listen til {className} og i klassens andre rom.",
      classNames: "Navnene er borte fra klassen, rommene og databasefilen.",
      class: "Klassen og rommene er slettet, og navnene er borte fra databasefilen.",
    },
    final: "Dette kan ikke angres.",
    backups:
      "Navnene fjernes også fra serverens egne sikkerhetskopier. Kopier som ligger andre steder, eksporter og utskrifter har dem fortsatt.",
    backupLeft:
      "Ikke ferdig. Ingen sider viser navnene lenger, men sikkerhetskopien {name} kunne ikke endres og kan fortsatt ha dem. Disken kan være full eller filen skadet: Be den som drifter serveren, frigjøre plass eller slette filen, og prøv igjen.",
    fileBusy:
      "Ikke ferdig. Ingen sider viser navnene lenger, men databasefilen har fortsatt spor av dem fordi et annet program leser den, kanskje en sikkerhetskopiering. Prøv igjen når det er ferdig.",
    forGood: "Slett for godt",
    deleteForGood: "Slett for godt",
    done: "Slettet",
    ok: "OK",
  },
};
