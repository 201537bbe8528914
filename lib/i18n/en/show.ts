export const show = {
  title: "The quiz show",
  toTheChair: "To the chair, please",
  backToTheChair: "Back to the chair, please",
  duration:
    "{minutes, plural, =0 {} one {# minute} other {# minutes}} {seconds, plural, =0 {} one {# second} other {# seconds}}",
  pointsSoFar: "{count, plural, one {# point} other {# points}} so far",
  startClock: "Start the clock",
  roundScore:
    "{name}, you scored {score, plural, one {# point} other {# points}} with {passes, plural, =0 {no passes} one {# pass} other {# passes}}.",
  total: "That makes {count} in all.",
  nextContender: "Next contender",
  toScoreboard: "To the scoreboard",
  toGeneral: "On to general knowledge",
  scoreboard: "Scoreboard",
  halfway: "After the special subjects",
  columns: {
    place: "Place",
    contender: "Contender",
    special: "Subject",
    general: "General",
    passes: "Passes",
    total: "Total",
  },
  winner: "{count, plural, one {The winner is} other {The win is shared by}}",
  onPasses: "Level on points, so the fewest passes decides.",
  results: "See and print the results",
  playAgain: "Play again",
  elsewhere: {
    title: "This show is on another device",
    text: "It can only be played where it was started. Its results will be here when it ends.",
  },
};
