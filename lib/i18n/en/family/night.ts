import { common } from "@/lib/i18n/en/common";

export const night = {
  title: "Quiz night",
  line: "Questions on the big screen, and answers on everybody’s phones or on paper.",
  rounds: "Tonight’s rounds",
  round: "Round {number}",
  stock: "{count} of its {total, plural, one {# question} other {# questions}}",
  fresh: "{fresh} new to you",
  removeRound: "Remove round {number}",
  addRound: "Add a round",
  length:
    "{count, plural, one {# question} other {# questions}}, about {minutes, plural, one {# minute} other {# minutes}}",
  perRound: "Questions in each round",
  options: "Options",
  start: "Start the night",
  host: { name: "I’ll host", line: "You set the pace, and have the last word on each answer." },
  noHost: {
    name: "No host: I’m playing too",
    line: "The game runs itself, and nobody sees an answer early.",
  },
  noQuizzes: "There is no quiz to play yet.",
  takeControls: "Take the controls on this device",
  results: {
    title: "Quiz night results",
    places: "Places",
    columns: { place: "Place", name: "Name", points: "Points" },
    nobody: "Nobody played.",
    right: "{count, plural, =0 {Nobody scored} other {# scored}}",
    withheld: "Some questions are shown only to those who took part.",
    markAgain: "Change a mark",
    again: "New quiz night",
    league: "League table",
  },
  refusals: {
    quizGone: "One of these quizzes is no longer open. Choose another for that round.",
    noQuestions: "These quizzes have no questions. Choose others.",
    tooManyNew: common.tooManyNew,
  },
};
