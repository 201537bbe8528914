export const questions = {
  fields: {
    text: "Question",
    answer: "Answer",
    keywords: "Also accept (keywords)",
    wrong: "Wrong answers",
    showChoices: "Show choices",
    note: "Note",
    picture: "Picture",
  },
  problems: {
    noText: "There is no question.",
    textTooLong: "The question is longer than {limit, number} characters.",
    noAnswer: "There is no answer.",
    answerTooLong: "The answer is longer than {limit} characters.",
    tooManyKeywords: "There are more than {limit} keywords.",
    keywordTooLong: "A keyword is longer than {limit} characters.",
    tooManyWrong: "There are more than {limit} wrong answers.",
    wrongTooLong: "A wrong answer is longer than {limit} characters.",
    altTooLong: "A picture’s description can have at most {limit} characters.",
    noteTooLong: "The note is longer than {limit, number} characters.",
  },
};
