export const mastermindCoach = {
  coach: "Coach",
  codesLeft: "{count, plural, one {Only # code is} other {# codes are}} left",
  wouldContradict: "This cannot be the code: it contradicts row {row}.",
  contradicted: "Row {latest} contradicted row {row}.",
  hint: "Hint",
  hinted: "The coach would play this.",
  thinking: "Thinking…",
  review: {
    title: "Review",
    chart: "Codes left after each guess. The tall bars are squeezed to fit.",
    start: "Start",
    narrowed: "{before, plural, one {# code} other {# codes}} before, {after, number} after.",
    solved:
      "{before, plural, one {Only # code was left, and you found it} other {# codes were left, and you hit the right one}}.",
    skill: {
      best: "As good as the coach would have played.",
      good: "A good guess.",
      weak: "A weak guess.",
      wasted: "This guess could tell you nothing new.",
    },
    comparison:
      "A guess like yours leaves {expected, number, ::.#} codes on average. The coach would leave {best, number, ::.#} by playing",
    luck: {
      lucky: "Luck was on your side.",
      usual: "The pegs fell about as expected.",
      unlucky: "The pegs fell badly for you.",
      certain: "Luck played no part.",
    },
    summary:
      "{skilled} of {count, plural, one {# guess} other {# guesses}} {skilled, plural, one {was} other {were}} good or better. You were {lucky, plural, =0 {never lucky} one {lucky once} =2 {lucky twice} other {lucky # times}}, and {unlucky, plural, =0 {never unlucky} one {unlucky once} =2 {unlucky twice} other {unlucky # times}}.",
  },
  youSet: {
    title: "You set the code",
    think:
      "Think of a code of four colours from the bar{duplicates, select, yes {} other {, all different}}, and write it down.",
    ready: "I have one",
    ask: "How many pegs does row {number} get?",
    black: "Black",
    white: "White",
    give: "Give these pegs",
    undo: "Take back the last pegs",
    broken: "Got it, in {attempts, plural, one {# attempt} other {# attempts}}!",
    contradiction: "No code fits all those pegs. Show me your code, and I will find the slip.",
    check: "This is my code",
    duplicate: "In this setup, a code cannot repeat a colour.",
    slip: "Row {number} got {black} black and {white} white, but should have had {rightBlack} black and {rightWhite} white.",
    mend: "Mend it and go on",
    again: "Start again",
    back: "Back to my game",
  },
};
