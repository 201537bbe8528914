export const release = {
  button: "Release marks",
  title: "Release the marks?",
  text: "Each pupil then sees their own paper, with marks, the right answers and your comments. They open it on any device with the room’s code, {code}, and their personal code. You can take this back.",
  ends: "This ends the test, and it cannot be opened again.",
  working:
    "{count, plural, one {# pupil is still working, and their answers are} other {# pupils are still working, and their answers are}} handed in as they stand.",
  notBegun: "{count, plural, one {# pupil has} other {# pupils have}} not begun.",
  toMark:
    "{count, plural, =0 {No answer is waiting to be marked.} one {# answer is still waiting to be marked. That pupil is told that their total may change.} other {# answers are still waiting to be marked. Those pupils are told that their total may change.}}",
  late: "{count, plural, one {# late answer earns nothing until you count it.} other {# late answers earn nothing until you count them.}}",
  takeBack: {
    button: "Take the marks back",
    title: "Take the marks back?",
    text: "Marks, answers and comments are hidden from pupils until you release them again. Some pupils may have seen them already. The test stays ended.",
  },
};
