export const pupil = {
  still: { title: "Still {name}?", yes: "Yes, that is me", no: "No, someone else" },
  menu: "{name}: your code and more",
  code: {
    label: "Your personal code for this room",
    onCard: "Your personal code is the one on your card.",
    about: "It moves your place to another device. Keep it to yourself.",
  },
  handOver: {
    button: "Hand over to someone else",
    unsent:
      "The last answer from {name} is not sent yet. Waiting for it… If you hand over now, it stays on this device until {name} is back.",
    anyway: "Hand over anyway",
  },
  youAreIn: "You are in, {name}!",
  ready: "Ready, {name}?",
  waiting: "Waiting for your teacher to start",
  notOpenYet: "This homework is not open yet",
  missed: "You did not start before it closed. Have a word with your teacher.",
  getReady: "Get ready",
  go: "Go!",
  start: "Start",
  expect: {
    quiz: "{count, plural, one {# question} other {# questions}}",
    test: "{count, plural, one {# question} other {# questions}}",
    mission: "{count, plural, one {# sum} other {# sums}}",
    minutes: "{minutes, plural, one {# minute} other {# minutes}}",
    seconds: "{seconds, plural, one {# second} other {# seconds}}",
    untimed: "No time limit",
    attempts: "{count, plural, one {One try} other {# tries: the best counts}}",
    passes: "Stuck? Pass, and the question comes round again.",
    marks: "{count, plural, one {# mark} other {# marks}}",
    goingBack:
      "You can go back and change your answers until you hand in. They are saved as you go. Your teacher gives you your marks later.",
    opens: "Opens",
    closes: "Closes",
  },
  progress: "{number} of {total}",
  answerKept: "Answer kept",
  close: "Your teacher will check this",
  handIn: {
    button: "Hand in",
    title: "Hand in now?",
    withTyped: "“{typed}” goes in as your answer to this question.",
    unanswered:
      "{count, plural, =0 {Then every question has an answer.} one {# question has no answer yet, and you cannot come back to it.} other {# questions have no answer yet, and you cannot come back to them.}}",
    keepGoing: "Keep going",
  },
  end: {
    done: "All done!",
    score: "Your score",
    outOf: "out of {outOf}",
    provisional:
      "This total is provisional. Your teacher has yet to mark {count, plural, one {one answer} other {# answers}}, so you may get {worth, plural, one {one more mark} other {up to # more marks}}.",
    rank: "{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place",
    best: "This is the best of your {count} tries.",
    answered:
      "{count, plural, =0 {You gave no answers.} one {Your teacher has your answer.} other {Your teacher has your # answers.}}",
    withheld: "Your score and the right answers come here when the room closes.",
    lateKept: "Your last answer came after the time. It is kept, and your teacher can count it.",
    restLater: "The other answers come here when the room closes.",
    askedElsewhere:
      "Some of these questions are in another of your rooms. Their answers come here when you have finished there.",
    triesLeft: "{count, plural, one {One try} other {# tries}} left. Your best counts.",
  },
  handedBack: "Your other marked tests",
  answers: "Your answers",
  unseated: {
    title: "Your place is no longer on this device",
    text: "It was opened on another device, this one was handed over, or your teacher removed you or the room. If that seems wrong, ask your teacher.",
    again: "Join again",
  },
};
