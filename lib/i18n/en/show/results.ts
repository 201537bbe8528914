export const results = {
  title: "Quiz show results",
  lasting:
    "This address lasts. Anybody who has it can read the scores, and the questions of a quiz that is open to them.",
  practise: "Practise what you missed",
  tally:
    "{score, plural, one {# point} other {# points}}, {passes, plural, one {# pass} other {# passes}}",
  close: {
    title: "Close answers",
    advice:
      "These were close, or came too late, and you have the last word. You can overturn any other verdict below.",
  },
  ruling: {
    count: "Count it",
    discount: "Don’t count it",
    undo: "Undo",
    about: "{action}: {typed}",
    waiting: "Your ruling has not been saved yet. It is kept here, and is being tried again.",
  },
};
