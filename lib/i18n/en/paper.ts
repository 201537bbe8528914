export const paper = {
  options: "What to print",
  sheets: { answers: "With answers", questions: "Question sheet" },
  from: "From question",
  fromRange: "Type a number from 1 to {last}.",
  range: "Questions {first} to {last}",
  one: "Question {number}",
  modelWritten: "Model-written: a language model wrote these questions.",
  empty: "This quiz has no questions yet, so there is nothing to print.",
  name: "Name",
  date: "Date",
  score: "Score",
};
