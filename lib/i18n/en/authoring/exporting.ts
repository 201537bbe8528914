export const exporting = {
  title: "Export",
  titleOf: "Export “{name}”",
  titleOfLibrary: "Export your library",
  fileName: "Quizmaster library",
  lead: "{questions, plural, one {# question} other {# questions}}. Choose the file that suits where it is going.",
  leadOfLibrary:
    "{quizzes, plural, one {# quiz} other {# quizzes}} with {questions, plural, one {# question} other {# questions}}, in one file. The starter packs and the bin are not included.",
  emptyLibrary: "You have no quizzes of your own yet, so there is nothing to export.",
  download: "Download",
  downloadAs: "Download: {format}",
  whole: "Every question goes in whole.",
  nothing: "There is no question to put in this file.",
  formats: {
    json: {
      name: "Quizmaster file",
      use: "To keep a copy, or to give to somebody else who has Quizmaster.",
      limits: "Holds everything: questions, pictures and settings.",
    },
    xlsx: {
      name: "Excel workbook",
      use: "To edit in Excel, Numbers, LibreOffice or Google Sheets, and import again.",
      limits:
        "Cannot hold pictures or a quiz’s settings. A sheet’s name has at most 31 characters.",
    },
    csv: {
      name: "CSV",
      use: "A plain table for other programs. Excel may show 007 as 7, so give it the workbook.",
      limits: "Cannot hold pictures or a quiz’s settings.",
    },
    moodle: {
      name: "Moodle XML",
      use: "For Moodle’s question bank, where each question becomes Moodle’s nearest kind.",
      limits: "Cannot hold a quiz’s settings. Moodle forgives no spelling mistakes.",
    },
    kahoot: {
      name: "Kahoot sheet",
      use: "For Kahoot’s spreadsheet import. Every question becomes multiple choice.",
      limits:
        "A question needs a wrong answer, and has at most {text} characters and {answers} answers of {answer}. Cannot hold pictures, notes, keywords, marks or settings.",
    },
    text: {
      name: "Quizlet or Anki text",
      use: "Flash cards to paste into Quizlet or import into Anki.",
      limits: "Holds only each question and its answer, on one line.",
    },
  },
  lost: "{list} {count, plural, one {is} other {are}} left out.",
  hidden:
    "Moodle has no place for {list}. You get {count, plural, one {it} other {them}} back by importing this file here.",
  changes: {
    simplified:
      "{count, plural, one {Question} other {Questions}} {list} {format, select, kahoot {will be multiple choice, with the gap in the text} other {will be plain text, with the whole answer on the back of one card}}.",
    byHand:
      "In Moodle you mark {count, plural, one {question} other {questions}} {list} yourself, against the listed points.",
    dragged:
      "In Moodle the labels of {count, plural, one {question} other {questions}} {list} are dragged, not typed.",
    labels:
      "{count, plural, one {Question {list} labels} other {Questions {list} label}} a picture. After importing this file, add the picture again.",
    marks: "The marks of {count, plural, one {question} other {questions}} {list} are lost.",
  },
  numberInQuiz: "{number} in “{quiz}”",
  more: "{count, number} more",
  losses: {
    pictures: "{count, plural, one {# picture} other {# pictures}}",
    notes: "{count, plural, one {# note} other {# notes}}",
    keywords: "{count, plural, one {# keyword} other {# keywords}}",
    wrong: "{count, plural, one {# wrong answer} other {# wrong answers}}",
    readings: "{count, plural, one {# choice} other {# choices}} of how to mark",
    lineBreaks: "{count, plural, one {# line break or tab} other {# line breaks or tabs}}",
    controls:
      "{count, plural, one {# invisible control character} other {# invisible control characters}}",
  },
  leftOut:
    "{count, number} of {total, plural, one {# question} other {# questions}} {count, plural, one {does not fit, and is} other {do not fit, and are}} left out.",
  firstListed: "The first {count, number} are listed.",
  place: "Question {number}",
  placeInQuiz: "{quiz}, question {number}",
  misfits: {
    otherType: "Its type cannot be asked with one right answer to choose.",
    noAnswer: "It has no model answer to put on the back.",
    needsPicture: "It cannot be answered without its picture.",
    noWrong: "It has no wrong answers to choose from.",
    textTooLong: "It is longer than {text} characters.",
    answerTooLong: "One of its answers is longer than {answer} characters.",
  },
  sheetEach: "Each quiz gets a sheet of its own. Give Kahoot one sheet at a time.",
  oneList: "The quizzes become one list, without their names.",
  bareCards:
    "{count, plural, one {# question is meant to be asked with its choices, and a card has none. It may make no sense:} other {# questions are meant to be asked with their choices, and a card has none. They may make no sense, such as}} “{text} → {answer}”.",
  ankiHeader:
    "Some cards could be misread on import or taken for formulas, so the file begins with two lines that describe it, and may have extra quotation marks or apostrophes. Remove those for Quizlet.",
  tooLarge:
    "This file is too large to import into Quizmaster again: the limit is {megabytes} MB and {questions, number} questions. For that, export one quiz at a time.",
};
