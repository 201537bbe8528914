export const marking = {
  label: "Marking",
  names: { classic: "Classic", standard: "Standard", forgiving: "Forgiving" },
  descriptions: {
    classic: "The 1984 rule: the exact answer, or text that holds a keyword.",
    standard: "What a fair question master would accept, if it is spelled right.",
    forgiving: "Also accepts misspellings, but never a different word.",
  },
  verdicts: { correct: "Correct", accepted: "I can accept that", wrong: "Wrong" },
};
