export const master = {
  warning:
    "You are the question master. This device will show the answers, so keep it to yourself. If everyone can see it, press “Use a phone”.",
  verdict: "Your verdict",
  answer: "Answer",
  also: "Also right: <keywords></keywords>",
  right: "Right",
  wrong: "Wrong",
  takeBack: "Take back",
  afterAll: { count: "Count the last answer after all", discount: "Don’t count the last answer" },
};
