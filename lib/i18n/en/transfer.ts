export const transfer = {
  title: "Import questions",
  titleInto: "Add questions to {name}",
  lead: "Nothing is stored until you have seen the preview.",
  unnamed: "Imported questions",
  partName: "{name} (part {part})",
  source: {
    drop: "Drop a file here",
    kinds: "CSV, TSV or .quiz.json, up to {megabytes} MB",
    choose: "Choose a file",
    chooseAnother: "Choose another file",
    paste: "Or paste rows from a spreadsheet",
    pasteHint: "One question a row: the question first, then its answer.",
    example: "What is the capital of Peru?\tLima\nHow many legs has a spider?\t8",
  },
  reading: "Reading…",
  preview: "Preview",
  found:
    "{count, plural, =0 {No question can be imported yet} one {# question is ready} other {# questions are ready}}",
  parts: "A quiz holds {limit} questions, so these become {count, number} quizzes.",
  overflow:
    "This quiz has room for {added, plural, =0 {no more} other {# more}}. The rest go into {count, plural, one {a new part} other {# new parts}}.",
  quizzes: "The file holds {count, number} quizzes",
  badSettings:
    "{name}: the file’s value for {settings} cannot be used, so the default takes its place.",
  guessedEncoding:
    "The file was read as Western European text. If its letters look wrong, save it as “CSV UTF-8” and try again.",
  name: "Name of the quiz",
  nameTooLong: "A name can have at most {limit} characters.",
  longCount:
    "{count, plural, one {# question is} other {# questions are}} longer than {limit} characters.",
  longQuestions: "Turn on long questions",
  leaveOutRepeats: "Leave out the repeats",
  store: "{count, plural, =0 {Import} one {Import # question} other {Import # questions}}",
  storing: "Importing…",
  signIn: "Sign in again in a new tab",
  columns: {
    title: "What each column holds",
    hasHeader: "The first row is a header",
    column: "Column {letter}",
    titles: "Passed over, above the header: {titles}",
    missing: "Choose one column for the question and one for the answer.",
    option: "Option",
    ignore: "Not used",
    keyStyles: {
      text: "The answer column repeats the right option.",
      letter: "The answer column gives the right option’s letter.",
      fromOne: "The answer column gives the right option’s number, counting from 1.",
      fromZero: "The answer column gives the right option’s number, counting from 0.",
    },
  },
  sample: {
    title: "As they will be stored",
    row: "Row",
    question: "No.",
    more: "… and {count, number} more.",
  },
  places: { row: "Row {number}", line: "Line {number}", question: "Question {number}" },
  unusable: "{count, number} cannot be used and will be left out",
  doubts: "{count, number} to check",
  repeats: "{count, plural, one {# repeat} other {# repeats}}",
  remarks: {
    unclosedQuote: "A quotation mark opens a cell and is never closed.",
    extraCells:
      "It has more cells than the header. A comma or semicolon in its text may need quotation marks round it.",
    noSuchOption: "The answer “{key}” is none of the options.",
    severalRight: "Several options are marked right ({key}), and a question has one answer.",
    noneRight: "None of its options is marked as right.",
    essay: "It is an essay or an open task, with no answer to mark against.",
    matching: "It is a matching task, and a question has one answer.",
    ordering: "It asks for things to be put in order, and a question has one answer.",
    severalGaps: "It has several gaps to fill, and a question has one answer.",
    calculated: "Its answer is worked out from numbers that change each time.",
    numberRange: "It accepts a range of numbers, and a question has one answer.",
    pictureOptions: "Its options are pictures or sounds, which cannot be typed.",
    otherKind: "Its kind ({kind}) cannot be played as a question with one answer.",
    damagedItem: "It is cut short or wrongly written.",
    pictureMissing: "Its picture is not in the file. Add it in the editor.",
    pictureUnusable: "Its picture cannot be read. Add it in the editor.",
    mediaLeftOut:
      "It has a sound, a film, a formula or more pictures than one, which are left out.",
    toleranceLost: "It allowed a margin round its number. Only the number itself is kept.",
    notAQuestion: "It holds neither a question nor an answer.",
    damagedField: "Its “{field}” is not of the right kind.",
    swallowedRows:
      "One of its cells runs over several lines. If those are rows of their own, remove the stray quotation mark.",
    widerRow: "It has more cells than the other rows. Check that its question is whole.",
    repeat: "Repeats {unit, select, row {row} other {question}} {number}.",
    alreadyThere: "The quiz already has it, as question {number}.",
  },
  refusals: {
    empty: "That is empty. Choose a file with questions in it, or paste them.",
    tooLarge: "That is larger than {megabytes} MB. Split it and import one piece at a time.",
    tooManyQuestions:
      "That has too many rows: at most {questions, number} questions can be imported at once. Split it and import one piece at a time.",
    tooManyColumns:
      "That has more than {columns} columns. Copy just the ones with questions and answers, and paste them here.",
    unpacksTooLarge:
      "That unpacks to more than {unpacked} MB. Export fewer questions or pictures at a time.",
    xmlEntities:
      "That XML file defines entities of its own, which no quiz needs. Export it again from the program that made it.",
    encrypted:
      "That file is protected by a password. Open it, save a copy without the password and try that.",
    damaged: "That file is damaged or cut short. Download or save it again.",
    noQuestions:
      "No questions were found in that. Number each question and put its answer after it, or use a table.",
    document:
      "That is a word-processor document. Put its questions and answers in a table, copy the table and paste it here.",
    office:
      "That is an old or password-protected Office file. Open it, copy the cells and paste them here.",
    pdf: "That is a PDF. Put its questions and answers in two columns of a spreadsheet, copy the cells and paste them here.",
    picture:
      "That is a picture. Choose a CSV, TSV or .quiz.json file, or paste rows from a spreadsheet.",
    archive:
      "That is a packed or damaged file. Unpack it, and choose a CSV, TSV or .quiz.json file from it.",
    binary:
      "That is not a text file. Open it in the program that made it, copy the cells and paste them here.",
    markup:
      "That is XML or a web page. Put its questions and answers in two columns of a spreadsheet, copy the cells and paste them here.",
    notATable:
      "No columns were found. Put each question on a line of its own, followed by a tab or a semicolon and its answer.",
    damagedJson: "That looks like a quiz file, but it is damaged or cut short. Download it again.",
    otherJson:
      "That is JSON, but not a Quizmaster quiz file. Choose a .quiz.json, CSV or TSV file.",
    damagedQuizFile: "That quiz file is damaged: “{field}” is missing or wrong. Download it again.",
    newerVersion:
      "That quiz file is from a newer Quizmaster (file version {version}). Update Quizmaster to open it.",
    targetGone: "The quiz that you are adding to is no longer in your library.",
    nothingToImport: "There is no question that can be imported.",
    unreadable:
      "That could not be opened. Choose a file rather than a folder, and close any program that is using it.",
    severalFiles: "Drop one file at a time.",
  },
};
