export const marking = {
  label: "Marking",
  names: { classic: "Classic", standard: "Standard" },
  descriptions: {
    classic: "The 1984 rule: the exact answer, or text that holds a keyword.",
    standard: "Also looks past punctuation, accents, articles and number words.",
  },
  verdicts: { correct: "Correct", accepted: "I can accept that", wrong: "Wrong" },
};
