export const home = {
  tagline: "Type your answer. Get marked fairly.",
  continue: "Continue",
  marked: "Your marks are ready: {name}",
  dismiss: {
    label: "Put away: {game}",
    question: "Put this game away? It cannot be continued afterwards.",
    yes: "Put it away",
  },
  practise: "Practise on your own",
  doors: {
    show: {
      name: "The quiz show",
      line: "Take the black chair: two minutes, up to four contenders.",
    },
    mastermind: {
      name: "MasterMind",
      line: "Break the hidden colour code, with a coach if you want one.",
    },
    spacemaths: {
      name: "SpaceMaths",
      line: "Fly a rocket with sums and times tables, and shoot aliens.",
    },
    simon: {
      name: "Simon Says Colours",
      line: "Copy the lights, or press a colour only when Simon says.",
    },
    together: {
      name: "Quiz night",
      line: "Everybody plays at once, alone or in teams, on phones or paper.",
    },
    quizmaster: {
      name: "Write a quiz",
      line: "Type or paste your own questions, then play or print them.",
    },
  },
  footer: "Everything stays on this server. Nothing is sent to the internet.",
};
