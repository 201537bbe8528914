import { common } from "@/lib/i18n/en/common";

export const setup = {
  title: "The quiz show",
  strapline: "One chair. Two minutes. What do you know?",
  skip: "Press any key, or tap",
  heading: "Who takes the chair?",
  howMany: "Contenders",
  contender: "Contender {number}",
  name: "Name",
  occupation: "Occupation",
  optional: "optional",
  option: "{name} ({count})",
  privateOption: "{name} ({count}, private)",
  allGeneral: "All general knowledge",
  regulars: "Your players",
  full: "There are only {most} chairs. Tap somebody who is seated to free theirs.",
  fresh: "{count, plural, =0 {none} other {#}} fresh",
  runOut:
    "{names} {count, plural, one {has} other {have}} met every question in “{quiz}”, so the oldest ones come back.",
  ageAndHelp: "Age and help",
  age: "Age",
  ageHint: "Suggests help",
  language: "Language",
  languageHint: "For general knowledge",
  sameLanguage: "As the others",
  helps: {
    moreTime: "More time (+50%)",
    forgiving: "Forgiving marking",
    choices: "Choices instead of typing",
    readAloud: "Read aloud",
    easier: "Easier general knowledge",
  },
  easyAbroad:
    "The easier questions for {names} are only in {language, select, en {English} nb {Norwegian} other {another language}}.",
  noVoice:
    "This device has no {language, select, en {English voice} nb {Norwegian voice} other {voice for that quiz’s language}}, so those questions are not read aloud. You can add one in its settings.",
  withMaster: "With a question master",
  withMasterHint: "One of you reads the questions and marks the spoken answers.",
  options: "Options",
  seconds: "Seconds in a round",
  secondsHint: "From 5 to 600. Two minutes is 120.",
  quizOwnMarking: "As each quiz says",
  start: "Start the show",
  practise: "Practise alone",
  starting: "Dealing the questions…",
  unavailable: "That quiz is private or has been deleted. Its author can sign in to play it.",
  unfinished: "A show is not finished.",
  easierInstead: "Easier questions for {names}, from “{quiz}”.",
  carryOn: "Continue: {names}",
  otherLanguage:
    "{quizzes} {count, plural, one {is} other {are}} in {language, select, en {English} nb {Norwegian} other {another language}}.",
  quoted: "“{name}”",
  leftOut:
    "The show leaves out {count, plural, one {# question} other {# questions}} of “{quiz}” that cannot be answered in one line. Practice asks them all.",
  noneSuit:
    "No question of “{quiz}” can be answered in one line, so none suits the show’s clock. Choose another quiz, or practise this one alone.",
  smallShare:
    "“{quiz}” has only {share, plural, one {# question} other {# questions}} for each round, so a round may end before its time.",
  refusals: {
    noName: "Type a name.",
    nameTooLong: "A name can have {limit} characters at most.",
    sameName: "Another contender is called {name}. Add an initial.",
    occupationTooLong: "An occupation can have {limit} characters at most.",
    badAge: "Type an age from {least} to {most}, or leave it empty.",
    badLength: "Type a whole number of seconds from {fewest} to {most}.",
    tooManyNew: common.tooManyNew,
    notInControl:
      "This device no longer has the controls. Start the show on one of the household’s own devices.",
    quizGone:
      "One of these quizzes has been deleted or made private. Reload the page and choose again.",
    emptyShare:
      "“{quiz}” has {count, plural, =0 {no questions} one {only # question} other {only # questions}} for {rounds, plural, one {# round} other {# rounds}}. Choose another quiz, or add questions to it.",
  },
  instructions: {
    title: "Instructions",
    done: "Got it",
    rounds: {
      title: "Two rounds each",
      text: "Each contender has two minutes on a special subject, and later two minutes of general knowledge. The clock waits until you start it.",
    },
    answers: {
      title: "Type, then Enter",
      text: "A right answer scores one point. If it is right but not exact, you hear “I can accept that”. If it is wrong, you are shown the right one.",
    },
    passes: {
      title: "Passing",
      text: "Enter with nothing typed passes, up to 16 times a round. You see those answers afterwards.",
    },
    winning: {
      title: "Winning",
      text: "The most points wins. A tie goes to the fewest passes, and if those are level too, the win is shared.",
    },
    hints: "Hints",
    short: "Keep it short. Capital letters never matter, and one telling word is often enough.",
    guess: "A wrong answer costs nothing, but a pass can lose you a tie. Have a guess.",
    buzzer: "When the buzzer sounds, you still have ten seconds to finish that question.",
    pause: "Esc pauses. Close the page and the game waits for you under Continue.",
  },
};
