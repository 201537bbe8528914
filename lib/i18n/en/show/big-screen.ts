import { common } from "@/lib/i18n/en/common";

export const bigScreen = {
  title: "On the big screen",
  screen: {
    offer: "Show on a big screen",
    lead: "A television or laptop shows the question, clock and scores, and never an answer early. The controls stay here.",
    open: "On the big screen, open",
    question: "Show the quiz on this screen?",
    text: "It will show the question, clock and scores.",
    confirm: "Show it here",
  },
  controls: {
    offer: "Use a phone",
    lead: "The phone takes the controls, and this device becomes the big screen. The code works once, within {minutes} minutes.",
    open: "Scan with the phone, or open",
    question: "Take the controls?",
    text: "In a quiz show, the other device becomes the big screen. If this one is new to Quizmaster, it also joins the household, unless an author is signed in on the other.",
    confirm: "Take the controls",
    showsAnswers:
      "This device will then show the answers, and the question master’s phone will not.",
  },
  type: "and type the code",
  qrCode: "QR code that holds the address and the code",
  otherAddresses: "No luck? Try {addresses}",
  noAddress: "Other devices cannot reach this server. Connect it to a network, then try again.",
  newWindow: "Open in a new window here",
  haveCode: "Type a code",
  done: "Done",
  enter: {
    text: "Start a game on another device, and get a code there with “Show on a big screen”, “Use a phone” or “Screens”.",
    code: "Code",
    confirm: "Connect",
  },
  waiting: "Start the clock on the device with the controls",
  paused: "The clock has stopped. The show goes on in a moment.",
  passes: "{count, plural, one {# pass} other {# passes}}",
  reconnecting: "Reconnecting…",
  refusals: {
    noCode: "Type the code that the other device shows.",
    noSuchCode: "No game has that code. It may be mistyped or used up, or the game may be over.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "Too many wrong codes. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    notInControl: "This device no longer has the controls, or the game is over.",
  },
};
