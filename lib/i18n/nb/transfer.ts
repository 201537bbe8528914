import type { transfer as english } from "../en/transfer";

export const transfer: typeof english = {
  title: "Importer spørsmål",
  titleInto: "Legg til spørsmål i {name}",
  lead: "Ingenting lagres før du har sett forhåndsvisningen.",
  unnamed: "Importerte spørsmål",
  partName: "{name} (del {part})",
  source: {
    drop: "Slipp en fil her",
    kinds: "CSV, TSV eller .quiz.json, inntil {megabytes} MB",
    choose: "Velg en fil",
    chooseAnother: "Velg en annen fil",
    paste: "Eller lim inn rader fra et regneark",
    pasteHint: "Ett spørsmål per rad: først spørsmålet, så svaret.",
    example: "Hva er hovedstaden i Peru?\tLima\nHvor mange bein har en edderkopp?\t8",
  },
  reading: "Leser …",
  preview: "Forhåndsvisning",
  found:
    "{count, plural, =0 {Ingen spørsmål kan importeres ennå} one {# spørsmål er klart} other {# spørsmål er klare}}",
  parts: "En quiz har plass til {limit} spørsmål, så dette blir {count, number} quizer.",
  overflow:
    "Denne quizen har {added, plural, =0 {ikke plass til flere} other {plass til # til}}. Resten legges i {count, plural, one {en ny del} other {# nye deler}}.",
  quizzes: "Filen inneholder {count, number} quizer",
  badSettings:
    "{name}: filens verdi for {settings} kan ikke brukes, så standardverdien brukes i stedet.",
  guessedEncoding:
    "Filen ble lest som vesteuropeisk tekst. Ser bokstavene feil ut, kan du lagre den som «CSV UTF-8» og prøve igjen.",
  name: "Navn på quizen",
  nameTooLong: "Et navn kan ha høyst {limit} tegn.",
  longCount: "{count, number} spørsmål er lengre enn {limit} tegn.",
  longQuestions: "Slå på lange spørsmål",
  leaveOutRepeats: "Hopp over duplikatene",
  store: "{count, plural, =0 {Importer} other {Importer # spørsmål}}",
  storing: "Importerer …",
  signIn: "Logg inn igjen i en ny fane",
  columns: {
    title: "Hva hver kolonne inneholder",
    hasHeader: "Første rad er overskrifter",
    column: "Kolonne {letter}",
    titles: "Hoppet over linjene før overskriftene: {titles}",
    missing: "Velg én kolonne for spørsmålet og én for svaret.",
    option: "Alternativ",
    ignore: "Brukes ikke",
    keyStyles: {
      text: "Svarkolonnen gjentar det riktige alternativet.",
      letter: "Svarkolonnen oppgir bokstaven til det riktige alternativet.",
      fromOne: "Svarkolonnen oppgir nummeret til det riktige alternativet, regnet fra 1.",
      fromZero: "Svarkolonnen oppgir nummeret til det riktige alternativet, regnet fra 0.",
    },
  },
  sample: {
    title: "Slik blir de lagret",
    row: "Rad",
    question: "Nr.",
    more: "… og {count, number} til.",
  },
  places: { row: "Rad {number}", line: "Linje {number}", question: "Spørsmål {number}" },
  unusable: "{count, number} kan ikke brukes og blir utelatt",
  doubts: "{count, number} bør sjekkes",
  repeats: "{count, plural, one {# duplikat} other {# duplikater}}",
  remarks: {
    unclosedQuote: "En celle begynner med et anførselstegn som aldri lukkes.",
    extraCells:
      "Raden har flere celler enn overskriftene. Tekst med komma eller semikolon må kanskje stå i anførselstegn.",
    noSuchOption: "Svaret «{key}» er ikke blant alternativene.",
    severalRight:
      "Flere alternativer er merket som riktige ({key}), men et spørsmål kan bare ha ett svar.",
    noneRight: "Ingen av alternativene er merket som riktig.",
    essay: "Dette er en langsvarsoppgave, uten fasit å rette etter.",
    matching: "Dette er en koblingsoppgave, men et spørsmål kan bare ha ett svar.",
    ordering: "Her skal noe settes i rekkefølge, men et spørsmål kan bare ha ett svar.",
    severalGaps: "Oppgaven har flere luker å fylle, men et spørsmål kan bare ha ett svar.",
    calculated: "Svaret regnes ut fra tall som endres for hver gang.",
    numberRange: "Oppgaven godtar et tallområde, men et spørsmål kan bare ha ett svar.",
    pictureOptions: "Alternativene er bilder eller lyder, og de kan ikke skrives.",
    otherKind: "Oppgavetypen ({kind}) kan ikke spilles som et spørsmål med ett svar.",
    damagedItem: "Oppgaven er ufullstendig eller feilskrevet.",
    pictureMissing: "Bildet ligger ikke i filen. Legg det til når du redigerer quizen.",
    pictureUnusable: "Bildet kan ikke leses. Legg det til når du redigerer quizen.",
    mediaLeftOut: "Oppgaven har lyd, film, en formel eller mer enn ett bilde, og det blir utelatt.",
    toleranceLost: "Oppgaven godtok et avvik fra tallet. Bare selve tallet blir med.",
    notAQuestion: "Her er det verken spørsmål eller svar.",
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
      "Dette er et tekstdokument. Sett spørsmål og svar inn i en tabell, kopier tabellen og lim den inn her.",
    office:
      "Dette er en gammel eller passordbeskyttet Office-fil. Åpne den, kopier cellene og lim dem inn her.",
    pdf: "Dette er en PDF. Sett spørsmål og svar i to kolonner i et regneark, kopier cellene og lim dem inn her.",
    picture:
      "Dette er et bilde. Velg en CSV-, TSV- eller .quiz.json-fil, eller lim inn rader fra et regneark.",
    archive:
      "Dette er en pakket eller skadet fil. Pakk den ut, og velg en CSV-, TSV- eller .quiz.json-fil fra den.",
    binary:
      "Dette er ikke en tekstfil. Åpne den i programmet som laget den, kopier cellene og lim dem inn her.",
    markup:
      "Dette er XML eller en nettside. Sett spørsmål og svar i to kolonner i et regneark, kopier cellene og lim dem inn her.",
    notATable:
      "Fant ingen kolonner. Sett hvert spørsmål på en egen linje, fulgt av tabulator eller semikolon og svaret.",
    damagedJson:
      "Dette ser ut som en quizfil, men den er skadet eller ufullstendig. Last den ned på nytt.",
    otherJson:
      "Dette er JSON, men ikke en quizfil fra Quizmaster. Velg en .quiz.json-, CSV- eller TSV-fil.",
    damagedQuizFile: "Quizfilen er skadet: «{field}» mangler eller er feil. Last den ned på nytt.",
    newerVersion:
      "Quizfilen er fra en nyere Quizmaster (filversjon {version}). Oppdater Quizmaster for å åpne den.",
    targetGone: "Quizen du legger til spørsmål i, finnes ikke lenger i biblioteket ditt.",
    nothingToImport: "Det er ingen spørsmål som kan importeres.",
    unreadable:
      "Dette kunne ikke åpnes. Velg en fil og ikke en mappe, og lukk programmer som bruker den.",
    severalFiles: "Slipp én fil om gangen.",
  },
};
