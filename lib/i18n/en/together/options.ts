export const togetherOptions = {
  usualName: "Quiz",
  clock: "Time for each question",
  noClock: "No clock",
  seconds: "{count} seconds",
  paper: { title: "Without devices", slides: "Slides", night: "Printed quiz-night pack" },
  labels: {
    inTeams: "Play in teams",
    holdsReveals: "Answers at the end of each round",
    hasJokers: "Jokers",
    countsSpeed: "Points for speed",
    noHost: "No host",
  },
  hints: {
    inTeams: "Each team gives one answer, on one device, on several or on paper.",
    holdsReveals: "As in a pub quiz. Otherwise each answer is shown after its question.",
    hasJokers: "Each player or team can double the points of one round.",
    countsSpeed: "A quick right answer is worth up to twice as much as a slow one.",
    noHost: "The game runs itself on a clock, and nobody sees an answer early.",
  },
};
