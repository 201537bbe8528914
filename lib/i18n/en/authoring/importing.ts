export const importing = {
  title: "Import questions",
  titleInto: "Add questions to {name}",
  lead: "Nothing is stored until you have seen the preview.",
  unnamed: "Imported questions",
  partName: "{name} (part {part})",
  source: {
    drop: "Drop a file here",
    kinds:
      "Word, PDF, Excel, CSV, text or .quiz.json, or an export from Kahoot, Moodle, Canvas, Anki, Quizlet and others. Up to {megabytes} MB.",
    choose: "Choose a file",
    chooseAnother: "Choose another file",
    paste: "Or paste your questions",
    pasteHint: "Rows from a spreadsheet, or a list as you wrote it, with the answers.",
    example: "1. What is the capital of Peru? Lima\n2. How many legs has a spider? 8",
  },
  preview: "Preview",
  found:
    "{count, plural, =0 {No question can be imported yet} one {# question is ready} other {# questions are ready}}",
  foundDoubtful:
    "{count, plural, one {# question} other {# questions}}, {doubtCount, number} to check",
  restored: "Your unfinished import is as you left it.",
  startAgain: "Start again",
  roundsApart: "Make a quiz of each of the {count, number} rounds",
  asking: {
    headline: "One thing to settle first",
    title: "Which reading is right?",
    titleOf: "Which reading of {name} is right?",
    lead: "Here is one question, read in each way. Your choice holds for all that are like it.",
    accepted: "Also accepted",
    choose: "Read it this way",
    chosen: "Chosen",
  },
  lines: {
    hint: "Press a line to say what it is.",
    apart: "Further down",
    what: "What this line is",
    roles: {
      question: "Question",
      answer: "Answer",
      wrong: "Wrong choices",
      note: "Note",
      heading: "Heading",
      unused: "Not used",
    },
    tell: {
      question: "This is a question",
      answer: "This is the answer",
      wrong: "These are wrong choices",
      note: "This is a note",
      heading: "This is a heading",
      unused: "Do not use this",
      key: "This is the key",
    },
    told: {
      question:
        "{count, plural, one {# line is now a question} other {# lines are now questions}}.",
      answer: "{count, plural, one {# line is now an answer} other {# lines are now answers}}.",
      wrong: "{count, plural, one {# line now holds} other {# lines now hold}} wrong choices.",
      note: "{count, plural, one {# line is now a note} other {# lines are now notes}}.",
      heading: "{count, plural, one {# line is now a heading} other {# lines are now headings}}.",
      unused: "{count, plural, one {# line is} other {# lines are}} no longer used.",
      key: "The key now begins at this line.",
    },
    untell: "Read it as before",
    undo: "Undo",
    alone: "Only this line",
  },
  parts: "A quiz holds {limit} questions, so these become {count, number} quizzes.",
  overflow:
    "This quiz has room for {added, plural, =0 {no more} other {# more}}. The rest go into {count, plural, one {a new part} other {# new parts}}.",
  badSettings:
    "{name}: the file’s value for {settings} cannot be used, so the default takes its place.",
  passedOver:
    "{count, plural, one {# line is a heading or has} other {# lines are headings or have}} text that is not used",
  morePassedOver: "and {count, number} more",
  strayPictures:
    "{count, plural, one {# picture belongs to no question, and is} other {# pictures belong to no question, and are}} left out.",
  encoding: {
    label: "Encoding",
    hint: "The file does not say how its letters are stored. If they look wrong, choose another.",
    scripts: {
      western: "Western European",
      central: "Central European",
      baltic: "Baltic",
      cyrillic: "Cyrillic",
      greek: "Greek",
      turkish: "Turkish",
      hebrew: "Hebrew",
      arabic: "Arabic",
      vietnamese: "Vietnamese",
      thai: "Thai",
      japanese: "Japanese",
      chinese: "Chinese",
      korean: "Korean",
      unicode: "Unicode",
    },
  },
  name: "Name of the quiz",
  nameTooLong: "A name can have at most {limit} characters.",
  longCount:
    "{count, plural, one {# question is} other {# questions are}} longer than {limit} characters.",
  longQuestions: "Turn on long questions",
  leaveOutRepeats: "Leave out the repeats",
  store: "{count, plural, =0 {Import} one {Import # question} other {Import # questions}}",
  drafts:
    "{count, plural, one {# question has no answer, and comes in as a draft} other {# questions have no answer, and come in as drafts}} to complete in the editor.",
  storeDrafts:
    "Import {count, plural, =0 {} one {# question and } other {# questions and }}{draftCount, plural, one {# draft} other {# drafts}}",
  storing: "Importing…",
  mayBeStored:
    "The questions may have been stored all the same, so the preview is locked. Press Import again to finish: nothing is stored twice.",
  signIn: "Sign in again in a new tab",
  columns: {
    title: "What each column holds",
    titleOf: "What each column of {name} holds",
    hasHeader: "The first row is a header",
    column: "Column {letter}",
    titles: "Passed over, above the header: {titles}",
    missing: "Choose one column for the question and one for the answer.",
    option: "Option",
    markAs: "Mark as",
    form: "Form of the answer",
    ignore: "Not used",
    blocks:
      "{count, number} blocks of columns stand side by side. They are read one after another.",
    unusedColumns:
      "{count, plural, one {Column {letters} is} other {Columns {letters} are}} not used.",
    passedRows:
      "{count, plural, one {# row is a heading or a total} other {# rows are headings or totals}}: {rows}",
    source: "The table as it was read",
    someRows: "{shown, number} of {count, number} rows are shown.",
    row: "Row",
    tints: {
      question: "Question",
      answer: "Right answer",
      wrong: "Wrong answer",
      note: "Note",
      heading: "Heading",
      unused: "Not used",
    },
    keyStyle: "How the right option is given",
    keyStyles: {
      text: "By its text",
      letter: "By its letter",
      fromOne: "By its number, counting from 1",
      fromZero: "By its number, counting from 0",
    },
  },
  readAs: "Read as {format}.",
  formats: {
    quizFile: "a Quizmaster quiz file",
    table: "a table",
    xlsx: "an Excel workbook",
    ods: "an OpenDocument spreadsheet",
    docx: "a text document",
    text: "a written list of questions",
    pdf: "a PDF",
    aiken: "Aiken text",
    anki: "Anki cards",
    quizlet: "Quizlet cards",
    openTriviaQa: "OpenTriviaQA text",
    gift: "GIFT, from Moodle",
    moodle: "Moodle XML",
    qti: "a QTI package",
    h5p: "H5P content",
    openTriviaDb: "Open Trivia DB questions",
  },
  steps: { uploading: "Sending the file…", reading: "Reading…", storing: "Storing the questions…" },
  swap: "Swap question and answer",
  swapHint:
    "Keywords and wrong answers belong to the old answer, and are left out. Mended rows and questions of other types stay as they are.",
  sheets: {
    title: "The file holds {count, number} sheets or quizzes",
    leftOut: "Left out",
    columns: "Columns",
    columnsOf: "Columns of {name}",
  },
  rows: {
    flagged: "Worth a look",
    others: "The other questions",
    all: "As they will be stored",
    pick: "Choose the right answer:",
    pickOne: "Or choose one answer:",
    tickAll: "Tick all that apply",
    acceptAny: "Accept any of them",
    mended: "Mended",
    leaveOut: "Leave out: {place}",
    takeIn: "Take in again: {place}",
  },
  pages: {
    of: "Pages: {title}",
    page: "Page",
    previous: "Previous page",
    next: "Next page",
    range: "{first, number}–{last, number} of {total, number}",
  },
  mend: {
    title: "Mend: {place}",
    part: "Answer {number}",
    prompt: "Item {number}",
    addPart: "Add an answer",
    removePart: "Remove answer {number}",
    oneEachLine: "One on each line.",
    revert: "Back to the original",
    done: "Done",
  },
  undo: {
    latest: "Latest import",
    stored:
      "{count, plural, one {# question was} other {# questions were}} imported{quizCount, plural, one {} other { into # quizzes}}.",
    storedDrafts: "{count, plural, one {# draft} other {# drafts}} came in.",
    offer: "Undo import",
    dismiss: "Hide this message",
    title: "Undo the import?",
    text: "{count, plural, one {The imported question is} other {The # imported questions are}} removed, with any quiz that the import made. A quiz or an added question that you have changed since is kept.",
    keep: "Keep it",
    confirm: "Undo the import",
    undone:
      "The import is undone.{keptQuizzes, plural, =0 {} one { # quiz that you had changed is kept.} other { # quizzes that you had changed are kept.}}{keptQuestions, plural, =0 {} one { # question that you had changed is kept.} other { # questions that you had changed are kept.}}",
  },
  places: { row: "Row {number}", line: "Line {number}", question: "Question {number}" },
  unusable: "{count, number} cannot be used",
  unusableBelow:
    "{count, plural, one {# item} other {# items}} cannot be used, and will be left out unless mended below.",
  doubts: "{count, number} to check",
  repeats: "{count, plural, one {# question repeats} other {# questions repeat}} an earlier one.",
  remarks: {
    unclosedQuote: "A quotation mark opens a cell and is never closed.",
    extraCells:
      "It has more cells than the header. A comma or semicolon in its text may need quotation marks round it.",
    noSuchOption: "The answer “{key}” is none of the options.",
    severalRight: "Several options are marked right ({key}), but its type has one answer.",
    noneRight: "None of its options is marked as right.",
    essay: "It is an essay or an open task, with no answer to mark against.",
    matching: "It is a matching task in a form that cannot be read.",
    ordering: "It asks for things to be put in order, in a form that cannot be read.",
    severalGaps: "It has several gaps to fill, in a form that cannot be read.",
    calculated: "Its answer is worked out from numbers that change each time.",
    numberRange: "It accepts every number above or below a limit, and a range needs two ends.",
    pictureOptions: "Its options are pictures or sounds, which cannot be typed.",
    otherKind: "Its kind ({kind}) cannot be played as a question with one answer.",
    damagedItem: "It is cut short or wrongly written.",
    pictureMissing: "Its picture is not in the file. Add it in the editor.",
    pictureUnusable: "Its picture cannot be read. Add it in the editor.",
    signLost: "It has a sign or a formula that cannot be read, shown as \ufffd. Type it in again.",
    spotsLost: "The numbers on its picture are left out. Place them again in the editor.",
    mediaLeftOut:
      "It has a sound, a film, a formula or more pictures than one, which are left out.",
    markingChanged: "It cannot be marked here quite as it was. Check its answers.",
    wildcard:
      "The * in its answer stands for any letters, and players will see it. Write the whole word as the answer, and keep this one as a keyword.",
    notAQuestion: "It holds neither a question nor an answer.",
    unknownReading:
      "“{name}” is not a way of marking. Use Words, Spelling, Number, Algebra, Formula or List.",
    unknownForm:
      "“{name}” is not a form. Use Any, With its unit, As written, Simplest, Standard form, Expanded or Factorised.",
    unknownType: "“{name}” is not a type. Use typed, gaps, points, open, choices, order or match.",
    unknownMarks: "Its marks are “{name}”, and must be a whole number from 1 to {limit}.",
    unknownTag: "“{name}” names no way of marking, form or spot that is known.",
    partsUnused: "It has parts, so its type must be gaps, points, choices, order or match.",
    typeUnread: "Its type is not known, so it is read as a typed answer.",
    marksUnread: "Its marks are not a whole number that can be used, so it gets the usual marks.",
    marksRounded: "Its marks are changed to the nearest whole number that can be used.",
    gapsTyped: "It offered words to choose from for its gaps. Here they are typed.",
    gapsAdded:
      "It has neither a gap (___) nor a picture, so each answer gets a numbered gap. If it labels a picture, add that in the editor.",
    breaksPattern: "Its answer is not given as the others’ are. Check that it was read rightly.",
    linesLeftOver: "Some text under it is not used. Check that its answer is whole.",
    signsDisagree: "The text points to more than one answer. Check that this is the right one.",
    madeDate:
      "A spreadsheet may have made a date of an answer here, as it makes 2-Jan of 1/2. Check it.",
    guessedAccepted:
      "A column without a heading was taken for other right answers. Check that they are right.",
    letterOnly: "Its answer is only a letter, but no options were found. Check that it is whole.",
    numberSkipped: "The numbers skip just before it. Check that no question is missing.",
    looksMisread:
      "It seems to hold a line that belongs elsewhere, such as another question or a blank to fill in. Check its text and its answer.",
    oddAnswer:
      "Its answer may hold more, or less, than a player should type, such as a remark, a code or several answers. Check it.",
    oddQuestion:
      "It is unlike the other questions, and may be a remark, a total or several questions in one. Check it.",
    poorFit: "The layout of this file is unclear. Check that this is a question and its answer.",
    mostlyUnused: "Most of the text in this file is not used. Check that no questions are missing.",
    keyUnmatched: "It may be part of a key that fits no questions. Check that it is a question.",
    schemeUnclear: "The key says more than one plain answer. Check what is accepted, and the note.",
    keyCount:
      "The key does not have one answer for each question. Check that this answer belongs here.",
    twoReadings: "It can be read in two ways. Check that its answer is the right one.",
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
      "That is an RTF or other document that cannot be read. Save it as .docx, or copy its text and paste it here.",
    office:
      "That is an old Office file (.xls or .doc), or one with a password. Open it and save it as .xlsx or .docx, without a password.",
    scan: "That PDF is a scan, or holds its words only as pictures, so they cannot be read. Choose the document that it was made from, or type the questions here.",
    tooManyPages:
      "That PDF has more than {pages, number} pages. Save the pages with questions as a PDF of their own.",
    picture:
      "That is a picture, and its words cannot be read. Type or paste the questions here, and add the picture to one afterwards.",
    archive:
      "That is a packed file, but not a spreadsheet, a Word document or a QTI or H5P package. Unpack it and choose a file from it, or copy the questions and paste them here.",
    binary:
      "That is no kind of file that Quizmaster knows. Open it in the program that made it, copy the questions and paste them here.",
    markup:
      "That is a web page, or XML that is neither Moodle XML nor QTI 1.2. Open it, copy the questions and paste them here, or export it as Moodle XML.",
    notATable:
      "No questions with answers were found. Write each as “1. Question? Answer”, or put questions and answers in two columns.",
    tooIntricate:
      "That has more parts, or more levels inside one another, than a file of questions can have. If it is one, split it or export fewer questions at a time.",
    damagedJson: "That is JSON, but it is damaged or cut short. Download it again.",
    otherJson:
      "That is JSON, but not from Quizmaster, Open Trivia DB or H5P. Export the questions as a spreadsheet or CSV instead.",
    damagedQuizFile: "That quiz file is damaged: “{field}” is missing or wrong. Download it again.",
    newerVersion:
      "That quiz file is from a newer Quizmaster (file version {version}). Update Quizmaster to open it.",
    tooDemanding:
      "That takes too much time or memory to read. Split it, or export fewer questions or pictures at a time.",
    busy: "Many files are being read just now. Wait a moment and try again.",
    sendAgain: "The server no longer has the file. Choose it again.",
    targetChanged:
      "The quiz was filled up meanwhile, so nothing was stored. Import again, and the rest go into a new part.",
    targetGone: "The quiz that you are adding to is no longer in your library.",
    nothingToImport: "There is no question that can be imported.",
    unreadable:
      "That could not be opened. Choose a file rather than a folder, and close any program that is using it.",
    severalFiles: "Drop one file at a time.",
  },
};
