export const mastermindHelp = {
  title: "Help {page} of {pages}: {topic}",
  previous: "Previous page",
  next: "Next page",
  topics: {
    rules: "The game",
    keys: "The board",
    menus: "The menus",
    screen: "The screen",
    more: "Getting better",
  },
  rules: {
    aim: "Four coloured pegs are hidden under the shield. Find them in as few attempts as you can.",
    black: "A black peg: one of your colours is right, and in the right hole.",
    white: "A white peg: one of your colours is in the code, but in another hole.",
    order: "The pegs do not say which of your colours they mean. Four black pegs win.",
  },
  keys: {
    touch: "Tap a colour to fill the next hole. Tap a hole to choose it, or drag a peg into it.",
    hole: "Choose the hole",
    colour: "Choose its colour",
    digits: "Fill the hole and move on",
    back: "Take a peg out",
    continue: "Continue: check the row",
    hold: "Hold the hole, so that its colour carries into the next row",
    release: "Release it",
  },
  menus: {
    bar: "Go to the menus, and use the arrows and Enter",
    miscellaneous: "Miscellaneous",
    setup: "Setup, where nothing applies until Use setup",
    change: "Change the number of colours or rows",
    escape: "Close a menu, or say no",
    help: "This help",
    pages: "Turn its pages",
    hint: "Ask the coach for a hint",
    tips: "Stop or start the tips",
  },
  screen: {
    clock:
      "The long hand shows seconds on the outer ring. The short hand shows minutes on the inner ring, 20 to a turn.",
    attempts: "Lower left is the number of attempts. After 99 the code is shown.",
    codes: "Lower right is the number of possible codes in your stored setup.",
    rows: "When the board is full it scrolls, and the oldest rows are hidden until the round ends.",
  },
  more: {
    coach:
      "The coach counts the codes that are left, warns you of a guess that cannot be right, and gives hints.",
    review:
      "After a round, Review compares each guess with the coach's, and tells skill from luck.",
    challenge: "A challenge link gives anybody the same code, and puts first tries in a table.",
    youSet:
      "Or set a code yourself, and watch the computer break it. All of these are under Miscellaneous.",
  },
  stopTips: "Stop the tips",
  startTips: "Start the tips",
  tips: {
    pegs: "Black: right colour, right hole. White: right colour, wrong hole.",
    tap: "Tap a colour, or press its number.",
    nothing: "No pegs is good news: none of those colours is in the code.",
    hold: "Sure of a hole? Tap the triangle under it to hold it.",
    fit: "Before you continue, ask: would this fit every row so far?",
    rows: "Too easy? Show fewer rows, and play from memory.",
    five: "With six colours, five guesses are always enough.",
    help: "F1 or I opens the help.",
  },
};
