export const review = {
  columns: {
    number: "No.",
    question: "Question",
    given: "Answered",
    answer: "Right answer",
    verdict: "Verdict",
  },
  aloud: "aloud",
  verdicts: {
    correct: "Correct",
    accepted: "Accepted",
    wrong: "Wrong",
    late: "Arrived too late",
    passed: "Passed",
    unanswered: "Not answered",
    blank: "Left blank",
    counted: "Counted",
    discounted: "Not counted",
  },
  overturned: "Overturned. Was: {verdict}",
  byTeacher: {
    counted: "Your teacher accepts this.",
    discounted: "Your teacher does not accept this.",
  },
  dropped: "This question does not count.",
};
