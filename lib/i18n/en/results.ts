export const results = {
  title: "Quiz show results",
  lasting: "This address lasts. Anybody who has it can read these results.",
  tally:
    "{score, plural, one {# point} other {# points}}, {passes, plural, one {# pass} other {# passes}}",
  columns: {
    number: "No.",
    question: "Question",
    typed: "Typed",
    answer: "Answer",
    verdict: "Verdict",
  },
  verdicts: { correct: "Correct", accepted: "Accepted", wrong: "Wrong" },
};
