import { common } from "@/lib/i18n/en/common";

export const join = {
  title: "Join your class",
  playingWithClass: "Playing with your class?",
  code: "Room code",
  name: "Your name",
  join: "Join",
  forBigScreen: "Is it a quiz show’s code, for a big screen or a phone?",
  haveCode: "I have a personal code",
  thatIsMe: "That is me: I have a personal code",
  personalCode: "Personal code",
  personalHint: "Forgotten it? Your teacher can see it.",
  backIn: { button: "I am {name}: back to {room}", other: "Someone else, or another room?" },
  insist: { notOnList: "Ask to join as a guest", nameTaken: "That is me: ask my teacher" },
  waiting: {
    title: "Hello, {name}!",
    live: "Wait here. Your teacher will let you in.",
    homework:
      "Type your personal code to go straight in. Without it, your teacher must let you in first, so come back to this page later.",
    homeworkWithoutCode: "Your teacher must let you in first, so come back to this page later.",
    number: "Your number",
    notMe: "That is not my name",
    reconnecting: "Reconnecting…",
    over: "You were not let in",
    overText:
      "Your teacher said no, or the room has closed. If that seems wrong, ask your teacher.",
    again: "Try again",
  },
  refusals: {
    unreachable: "No answer just now. Check the Wi-Fi, then try again.",
    noCode: "Type the code that your teacher is showing.",
    noSuchRoom: "No room has that code. Look again: it has {length} letters and numbers.",
    notARoomCode:
      "Is that your personal code? It goes under “I have a personal code”. Here goes the room’s code, which has {length} letters and numbers. Your teacher has it.",
    roomGone: "This room is no longer here. Ask your teacher for a new code.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "That was a lot of wrong codes. Wait {seconds, plural, one {# second} other {# seconds}}, then try again.",
    noName: "Type your name, so that your teacher knows who you are.",
    nameTooLong: "That name is too long. Use {limit} letters at most.",
    nameTaken: "{name} is already here. Are you another? Add the first letter of your last name.",
    whichOne: "Several in your class are called {name}. Add your last name, or its first letter.",
    notOnList: "“{name}” is not on the class list. Check the spelling, or ask to join as a guest.",
    wrongPersonalCode: "Nobody here has that personal code. Look again, or ask your teacher.",
    roomLocked: "This room is locked. Ask your teacher to let you in.",
    roomClosed: "This room has closed. If you took part, your personal code shows your answers.",
    roomFull: "This room is full. Tell your teacher.",
  },
};
