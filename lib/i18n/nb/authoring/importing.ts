import type { importing as english } from "@/lib/i18n/en/authoring/importing";

export const importing: typeof english = {
  title: "Importer spørsmål",
  titleInto: "Legg til spørsmål i {name}",
  lead: "Ingenting lagres før du har sett forhåndsvisningen.",
  unnamed: "Importerte spørsmål",
  partName: "{name} (del {part})",
  source: {
    drop: "Slipp en fil her",
    kinds:
      "Word, PDF, Excel, CSV, tekst eller .quiz.json, eller en eksport fra Kahoot, Moodle, Canvas, Anki, Quizlet og andre. Inntil {megabytes} MB.",
    choose: "Velg en fil",
    chooseAnother: "Velg en annen fil",
    paste: "Eller lim inn spørsmålene",
    pasteHint: "Rader fra et regneark, eller en liste slik du skrev den, med svarene.",
    example: "1. Hva er hovedstaden i Peru? Lima\n2. Hvor mange bein har en edderkopp? 8",
  },
  preview: "Forhåndsvisning",
  found:
    "{count, plural, =0 {Ingen spørsmål kan importeres ennå} one {# spørsmål er klart} other {# spørsmål er klare}}",
  foundDoubtful: "{count, number} spørsmål, {doubtCount, number} må sjekkes",
  restored: "Den uferdige importen er slik du forlot den.",
  startAgain: "Begynn på nytt",
  roundsApart: "Lag en quiz av hver av de {count, number} rundene",
  asking: {
    headline: "Én ting må avklares først",
    title: "Hvilken tolkning er riktig?",
    titleOf: "Hvilken tolkning av {name} er riktig?",
    lead: "Her er ett spørsmål, lest på hver måte. Valget gjelder alle som ligner.",
    accepted: "Godtas også",
    choose: "Les det slik",
    chosen: "Valgt",
  },
  lines: {
    hint: "Trykk på en linje for å si hva den er.",
    apart: "Lenger ned",
    what: "Hva denne linjen er",
    roles: {
      question: "Spørsmål",
      answer: "Svar",
      wrong: "Gale alternativer",
      note: "Merknad",
      heading: "Overskrift",
      unused: "Brukes ikke",
    },
    tell: {
      question: "Dette er et spørsmål",
      answer: "Dette er svaret",
      wrong: "Dette er gale alternativer",
      note: "Dette er en merknad",
      heading: "Dette er en overskrift",
      unused: "Ikke bruk dette",
      key: "Dette er fasiten",
    },
    told: {
      question: "{count, plural, one {# linje er nå et} other {# linjer er nå}} spørsmål.",
      answer: "{count, plural, one {# linje er nå et} other {# linjer er nå}} svar.",
      wrong: "{count, plural, one {# linje} other {# linjer}} er nå gale alternativer.",
      note: "{count, plural, one {# linje er nå en merknad} other {# linjer er nå merknader}}.",
      heading:
        "{count, plural, one {# linje er nå en overskrift} other {# linjer er nå overskrifter}}.",
      unused: "{count, plural, one {# linje} other {# linjer}} brukes ikke lenger.",
      key: "Fasiten begynner nå på denne linjen.",
    },
    untell: "Les den som før",
    undo: "Angre",
    alone: "Bare denne linjen",
  },
  parts: "En quiz har plass til {limit} spørsmål, så dette blir {count, number} quizer.",
  overflow:
    "Denne quizen har {added, plural, =0 {ikke plass til flere} other {plass til # til}}. Resten legges i {count, plural, one {en ny del} other {# nye deler}}.",
  badSettings:
    "{name}: filens verdi for {settings} kan ikke brukes, så standardverdien brukes i stedet.",
  passedOver:
    "{count, plural, one {# linje er en overskrift} other {# linjer er overskrifter}} eller har tekst som ikke brukes",
  morePassedOver: "og {count, number} til",
  strayPictures:
    "{count, plural, one {# bilde} other {# bilder}} hører ikke til noe spørsmål og blir ikke med.",
  encoding: {
    label: "Tegnsett",
    hint: "Filen oppgir ikke tegnsett. Ser bokstavene feil ut, kan du velge et annet.",
    scripts: {
      western: "Vesteuropeisk",
      central: "Sentraleuropeisk",
      baltic: "Baltisk",
      cyrillic: "Kyrillisk",
      greek: "Gresk",
      turkish: "Tyrkisk",
      hebrew: "Hebraisk",
      arabic: "Arabisk",
      vietnamese: "Vietnamesisk",
      thai: "Thai",
      japanese: "Japansk",
      chinese: "Kinesisk",
      korean: "Koreansk",
      unicode: "Unicode",
    },
  },
  name: "Navn på quizen",
  nameTooLong: "Et navn kan ha høyst {limit} tegn.",
  longCount: "{count, number} spørsmål er lengre enn {limit} tegn.",
  longQuestions: "Slå på lange spørsmål",
  leaveOutRepeats: "Hopp over duplikatene",
  store: "{count, plural, =0 {Importer} other {Importer # spørsmål}}",
  drafts:
    "{count, number} spørsmål mangler svar, og kommer inn som utkast som du fullfører etterpå.",
  storeDrafts: "Importer {count, plural, =0 {} other {# spørsmål og }}{draftCount, number} utkast",
  storing: "Importerer …",
  mayBeStored:
    "Spørsmålene kan likevel ha blitt lagret, så forhåndsvisningen er låst. Trykk på Importer igjen for å fullføre: ingenting lagres to ganger.",
  signIn: "Logg inn igjen i en ny fane",
  columns: {
    title: "Hva hver kolonne inneholder",
    titleOf: "Hva hver kolonne i {name} inneholder",
    hasHeader: "Første rad er overskrifter",
    column: "Kolonne {letter}",
    titles: "Hoppet over linjene før overskriftene: {titles}",
    missing: "Velg én kolonne for spørsmålet og én for svaret.",
    option: "Alternativ",
    markAs: "Rett som",
    form: "Formen på svaret",
    ignore: "Brukes ikke",
    blocks: "{count, number} blokker med kolonner står side om side. De leses etter hverandre.",
    unusedColumns:
      "{count, plural, one {Kolonne {letters}} other {Kolonnene {letters}}} brukes ikke.",
    passedRows:
      "{count, plural, one {# rad er en overskrift eller en sum} other {# rader er overskrifter eller summer}}: {rows}",
    source: "Tabellen slik den ble lest",
    someRows: "{shown, number} av {count, number} rader vises.",
    row: "Rad",
    tints: {
      question: "Spørsmål",
      answer: "Riktig svar",
      wrong: "Galt svar",
      note: "Merknad",
      heading: "Overskrift",
      unused: "Brukes ikke",
    },
    keyStyle: "Hvordan riktig alternativ er oppgitt",
    keyStyles: {
      text: "Med teksten",
      letter: "Med bokstaven",
      fromOne: "Med nummeret, regnet fra 1",
      fromZero: "Med nummeret, regnet fra 0",
    },
  },
  readAs: "Lest som {format}.",
  formats: {
    quizFile: "en quizfil fra Quizmaster",
    table: "en tabell",
    xlsx: "en Excel-arbeidsbok",
    ods: "et OpenDocument-regneark",
    docx: "et tekstdokument",
    text: "en liste med spørsmål",
    pdf: "en PDF",
    aiken: "Aiken-tekst",
    anki: "Anki-kort",
    quizlet: "Quizlet-kort",
    openTriviaQa: "OpenTriviaQA-tekst",
    gift: "GIFT fra Moodle",
    moodle: "Moodle XML",
    qti: "en QTI-pakke",
    h5p: "H5P-innhold",
    openTriviaDb: "spørsmål fra Open Trivia DB",
  },
  steps: { uploading: "Sender filen …", reading: "Leser …", storing: "Lagrer spørsmålene …" },
  swap: "Bytt om spørsmål og svar",
  swapHint:
    "Nøkkelord og gale svar hører til det gamle svaret og blir utelatt. Rader du har rettet, og spørsmål av andre typer, blir stående som de er.",
  sheets: {
    title: "Filen inneholder {count, number} ark eller quizer",
    leftOut: "Utelatt",
    columns: "Kolonner",
    columnsOf: "Kolonner i {name}",
  },
  rows: {
    flagged: "Verdt en titt",
    others: "De andre spørsmålene",
    all: "Slik blir de lagret",
    pick: "Velg riktig svar:",
    pickOne: "Eller velg ett svar:",
    tickAll: "Kryss av alle riktige",
    acceptAny: "Godta hvilket som helst",
    mended: "Rettet",
    leaveOut: "Utelat: {place}",
    takeIn: "Ta med likevel: {place}",
  },
  pages: {
    of: "Sider: {title}",
    page: "Side",
    previous: "Forrige side",
    next: "Neste side",
    range: "{first, number}–{last, number} av {total, number}",
  },
  mend: {
    title: "Rett: {place}",
    part: "Svar {number}",
    prompt: "Ledd {number}",
    addPart: "Legg til et svar",
    removePart: "Fjern svar {number}",
    oneEachLine: "Ett på hver linje.",
    revert: "Tilbake til originalen",
    done: "Ferdig",
  },
  undo: {
    latest: "Siste import",
    stored:
      "{count, number} spørsmål ble importert{quizCount, plural, one {} other { til # quizer}}.",
    storedDrafts: "{count, number} utkast kom inn.",
    offer: "Angre import",
    dismiss: "Skjul denne meldingen",
    title: "Vil du angre importen?",
    text: "{count, plural, one {Det importerte spørsmålet} other {De # importerte spørsmålene}} fjernes, sammen med quizer som importen laget. Har du endret en quiz eller et tillagt spørsmål etterpå, blir det stående.",
    keep: "Behold",
    confirm: "Angre importen",
    undone:
      "Importen er angret.{keptQuizzes, plural, =0 {} one { # quiz du hadde endret, er beholdt.} other { # quizer du hadde endret, er beholdt.}}{keptQuestions, plural, =0 {} other { # spørsmål du hadde endret, er beholdt.}}",
  },
  places: { row: "Rad {number}", line: "Linje {number}", question: "Spørsmål {number}" },
  unusable: "{count, number} kan ikke brukes",
  unusableBelow:
    "{count, plural, one {# oppgave kan ikke brukes og blir utelatt hvis du ikke retter den} other {# oppgaver kan ikke brukes og blir utelatt hvis du ikke retter dem}} nedenfor.",
  doubts: "{count, number} bør sjekkes",
  repeats: "{count, plural, one {# spørsmål er et duplikat} other {# spørsmål er duplikater}}.",
  remarks: {
    unclosedQuote: "En celle begynner med et anførselstegn som aldri lukkes.",
    extraCells:
      "Raden har flere celler enn overskriftene. Tekst med komma eller semikolon må kanskje stå i anførselstegn.",
    noSuchOption: "Svaret «{key}» er ikke blant alternativene.",
    severalRight:
      "Flere alternativer er merket som riktige ({key}), men et spørsmål kan bare ha ett svar.",
    noneRight: "Ingen av alternativene er merket som riktig.",
    essay: "Dette er en langsvarsoppgave, uten fasit å rette etter.",
    matching: "Dette er en koblingsoppgave i en form som ikke kan leses.",
    ordering: "Her skal noe settes i rekkefølge, i en form som ikke kan leses.",
    severalGaps: "Oppgaven har flere luker å fylle, i en form som ikke kan leses.",
    calculated: "Svaret regnes ut fra tall som endres for hver gang.",
    numberRange:
      "Oppgaven godtar alle tall over eller under en grense, men et tallområde må ha to ender.",
    pictureOptions: "Alternativene er bilder eller lyder, og de kan ikke skrives.",
    otherKind: "Oppgavetypen ({kind}) kan ikke spilles som et spørsmål med ett svar.",
    damagedItem: "Oppgaven er ufullstendig eller feilskrevet.",
    pictureMissing: "Bildet ligger ikke i filen. Legg det til når du redigerer quizen.",
    pictureUnusable: "Bildet kan ikke leses. Legg det til når du redigerer quizen.",
    signLost: "Et tegn eller en formel kan ikke leses, og vises som \ufffd. Skriv det inn på nytt.",
    spotsLost: "Tallene på bildet blir utelatt. Plasser dem på nytt når du redigerer quizen.",
    mediaLeftOut: "Oppgaven har lyd, film, en formel eller mer enn ett bilde, og det blir utelatt.",
    markingChanged: "Oppgaven kan ikke rettes helt som før. Se over svarene.",
    wildcard:
      "Stjernen (*) i svaret står for hvilke som helst bokstaver, og spillerne vil se den. Skriv hele ordet som svar, og behold dette som nøkkelord.",
    notAQuestion: "Her er det verken spørsmål eller svar.",
    unknownReading:
      "«{name}» er ikke en måte å rette på. Bruk Ord, Staving, Tall, Algebra, Formel eller Liste.",
    unknownForm:
      "«{name}» er ikke en form. Bruk Valgfri, Med enhet, Som skrevet, Forenklet, Standardform, Ganget ut eller Faktorisert.",
    unknownType:
      "«{name}» er ikke en type. Bruk kortsvar, luker, momenter, åpen, avkrysning, rekkefølge eller par.",
    unknownMarks: "Poengene er «{name}», men må være et helt tall fra 1 til {limit}.",
    unknownTag: "«{name}» er ingen kjent rettemåte, form eller plassering.",
    partsUnused: "Spørsmålet har deler, så typen må være gaps, points, choices, order eller match.",
    typeUnread: "Typen er ukjent, så spørsmålet leses som et skrevet svar.",
    marksUnread: "Poengene er ikke et helt tall som kan brukes, så spørsmålet får vanlige poeng.",
    marksRounded: "Poengene er endret til nærmeste hele tall som kan brukes.",
    gapsTyped: "Lukene hadde ord å velge mellom. Her må de skrives.",
    gapsAdded:
      "Spørsmålet har verken luke (___) eller bilde, så hvert svar får en nummerert luke. Hører det til et bilde, legger du det til i redigeringen.",
    breaksPattern: "Svaret er ikke oppgitt slik som de andre. Sjekk at det er lest riktig.",
    linesLeftOver: "Noe av teksten under spørsmålet er ikke brukt. Sjekk at hele svaret er med.",
    signsDisagree: "Teksten peker på mer enn ett svar. Sjekk at dette er det riktige.",
    madeDate:
      "Et regneark kan ha gjort et svar om til en dato, slik 1/2 blir til 01.feb. Sjekk svaret.",
    guessedAccepted:
      "En kolonne uten overskrift ble tolket som andre riktige svar. Sjekk at de er riktige.",
    letterOnly:
      "Svaret er bare en bokstav, men ingen alternativer ble funnet. Sjekk at alt er med.",
    numberSkipped: "Nummereringen hopper like før dette spørsmålet. Sjekk at ingen mangler.",
    looksMisread:
      "Det ser ut til å ha med en linje som hører til et annet sted, for eksempel et annet spørsmål eller et felt til utfylling. Sjekk teksten og svaret.",
    oddAnswer:
      "Svaret kan inneholde mer eller mindre enn en spiller skal skrive, for eksempel en merknad, en kode eller flere svar. Sjekk det.",
    oddQuestion:
      "Det skiller seg fra de andre spørsmålene, og kan være en merknad, en sum eller flere spørsmål i ett. Sjekk det.",
    poorFit: "Oppsettet i filen er uklart. Sjekk at dette er et spørsmål med svar.",
    mostlyUnused: "Det meste av teksten i filen er ikke brukt. Sjekk at ingen spørsmål mangler.",
    keyUnmatched:
      "Dette kan være del av en fasit som ikke passer til spørsmålene. Sjekk at det er et spørsmål.",
    schemeUnclear: "Fasiten sier mer enn ett enkelt svar. Sjekk hva som godtas, og merknaden.",
    keyCount: "Fasiten har ikke ett svar til hvert spørsmål. Sjekk at dette svaret hører til her.",
    twoReadings: "Spørsmålet kan leses på to måter. Sjekk at svaret er det riktige.",
    damagedField: "Feltet «{field}» er av feil type.",
    swallowedRows:
      "En av cellene går over flere linjer. Er det egne rader, må du fjerne det løse anførselstegnet.",
    widerRow: "Raden har flere celler enn de andre. Sjekk at hele spørsmålet er med.",
    repeat: "Samme som {unit, select, row {rad} other {spørsmål}} {number}.",
    alreadyThere: "Finnes allerede i quizen, som spørsmål {number}.",
  },
  refusals: {
    empty: "Her er det ingenting å importere. Velg en fil med spørsmål, eller lim dem inn.",
    tooLarge: "Dette er større enn {megabytes} MB. Del det opp og importer én del om gangen.",
    tooManyQuestions:
      "Det er for mange rader: høyst {questions, number} spørsmål kan importeres på én gang. Del det opp og importer én del om gangen.",
    tooManyColumns:
      "Tabellen har mer enn {columns} kolonner. Kopier bare dem med spørsmål og svar, og lim dem inn her.",
    unpacksTooLarge:
      "Utpakket blir dette større enn {unpacked} MB. Eksporter færre spørsmål eller bilder om gangen.",
    xmlEntities:
      "XML-filen definerer egne entiteter, noe ingen quiz trenger. Eksporter den på nytt fra programmet som laget den.",
    encrypted:
      "Filen er beskyttet med passord. Åpne den, lagre en kopi uten passord og prøv med den.",
    damaged: "Filen er skadet eller ufullstendig. Last den ned eller lagre den på nytt.",
    noQuestions:
      "Fant ingen spørsmål. Nummerer spørsmålene og skriv svaret etter hvert av dem, eller bruk en tabell.",
    document:
      "Dette er et RTF-dokument eller et annet dokument som ikke kan leses. Lagre det som .docx, eller kopier teksten og lim den inn her.",
    office:
      "Dette er en gammel Office-fil (.xls eller .doc) eller en fil med passord. Åpne den og lagre den som .xlsx eller .docx, uten passord.",
    scan: "Denne PDF-en er skannet, eller har ordene bare som bilder, så de kan ikke leses. Velg dokumentet den ble laget fra, eller skriv inn spørsmålene her.",
    tooManyPages:
      "Denne PDF-en har mer enn {pages, number} sider. Lagre sidene med spørsmål som en egen PDF.",
    picture:
      "Dette er et bilde, og teksten i det kan ikke leses. Skriv eller lim inn spørsmålene her, og legg til bildet etterpå.",
    archive:
      "Dette er en pakket fil, men verken et regneark, et Word-dokument eller en QTI- eller H5P-pakke. Pakk den ut og velg en fil fra den, eller kopier spørsmålene og lim dem inn her.",
    binary:
      "Quizmaster kjenner ikke denne filtypen. Åpne filen i programmet som laget den, kopier spørsmålene og lim dem inn her.",
    markup:
      "Dette er en nettside, eller XML som verken er Moodle XML eller QTI 1.2. Åpne filen, kopier spørsmålene og lim dem inn her, eller eksporter som Moodle XML.",
    notATable:
      "Fant ingen spørsmål med svar. Skriv hvert av dem som «1. Spørsmål? Svar», eller sett spørsmål og svar i to kolonner.",
    tooIntricate:
      "Dette har flere deler, eller flere nivåer inni hverandre, enn en spørsmålsfil kan ha. Er det likevel en, kan du dele den opp eller eksportere færre spørsmål om gangen.",
    damagedJson: "Dette er JSON, men filen er skadet eller ufullstendig. Last den ned på nytt.",
    otherJson:
      "Dette er JSON, men ikke fra Quizmaster, Open Trivia DB eller H5P. Eksporter spørsmålene som regneark eller CSV i stedet.",
    damagedQuizFile: "Quizfilen er skadet: «{field}» mangler eller er feil. Last den ned på nytt.",
    newerVersion:
      "Quizfilen er fra en nyere Quizmaster (filversjon {version}). Oppdater Quizmaster for å åpne den.",
    tooDemanding:
      "Dette krever for mye tid eller minne å lese. Del det opp, eller eksporter færre spørsmål eller bilder om gangen.",
    busy: "Mange filer blir lest akkurat nå. Vent litt og prøv igjen.",
    sendAgain: "Serveren har ikke filen lenger. Velg den på nytt.",
    targetChanged:
      "Quizen ble fylt opp i mellomtiden, så ingenting ble lagret. Importer på nytt, så legges resten i en ny del.",
    targetGone: "Quizen du legger til spørsmål i, finnes ikke lenger i biblioteket ditt.",
    nothingToImport: "Det er ingen spørsmål som kan importeres.",
    unreadable:
      "Dette kunne ikke åpnes. Velg en fil og ikke en mappe, og lukk programmer som bruker den.",
    severalFiles: "Slipp én fil om gangen.",
  },
};
