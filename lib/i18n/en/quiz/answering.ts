export const answering = {
  yourAnswer: "Your answer",
  placeholder: "Type your answer",
  writeHere: "Write your answer",
  notLoaded: "This question needs the network. It will appear when you are back online.",
  left: "{count, plural, one {# character} other {# characters}} left",
  tooLong:
    "Too long by {count, plural, one {# character} other {# characters}}. Only the first {limit, number} are kept, so shorten your answer.",
  pickOne: "Choose one.",
  tickAll: "Tick all that are right.",
  gaps: {
    gap: "Gap {number} of {count}",
    spot: "Label {number} of {count}",
    place: "On the picture, {x}% from the left and {y}% from the top",
  },
  order: {
    how: "Choose them one by one, in the right order. Choose one again to take it back.",
    items: "To put in order",
    yours: "Your order",
    at: "number {number}",
    empty: "empty",
    placed: "{item} is number {number} of {count}.",
    takenBack: "{item} is taken back. Number {number} is empty.",
  },
  match: {
    how: "Choose an answer for each. An answer may fit more than one, or none.",
    choose: "Choose…",
    answersFor: "Answers for {prompt}",
    used: "already used",
    clear: "Clear the answer for {prompt}",
    paired: "{prompt} goes with {answer}.",
    cleared: "{prompt} has no answer.",
  },
};
