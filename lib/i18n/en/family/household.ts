import { common } from "@/lib/i18n/en/common";

export const household = {
  title: "Players",
  history: "History",
  practice: "Practice",
  intro: "One tap seats them in any game, and each gets the questions that they have not seen.",
  empty: "Nobody yet. Whoever gives a name in a game is remembered here, or you can add them now.",
  add: "Add a player",
  change: "Change",
  changeWho: "Change {name}",
  practiceWho: "Practice for {name}",
  age: "{age, plural, one {# year old} other {# years old}}",
  code: "Household code",
  elsewhere: "Are your players on another device?",
  playedBefore: "Played on another device?",
  details: {
    name: "Name",
    age: "Age",
    optional: "Optional",
    picture: "Picture",
    helps: "Help in the quiz show",
    followsAge: "These follow the age until you choose.",
    followAge: "Follow the age",
    language: "General knowledge questions",
    pageLanguage: "In the page’s language",
    save: "Save",
  },
  portraits: {
    fox: "Fox",
    owl: "Owl",
    cat: "Cat",
    bear: "Bear",
    frog: "Frog",
    rabbit: "Rabbit",
    panda: "Panda",
    lion: "Lion",
    penguin: "Penguin",
    dog: "Dog",
    whale: "Whale",
    robot: "Robot",
  },
  forget: {
    who: "Forget {name}",
    title: "Forget {name}?",
    goes: "Their name, picture, age and bests are erased, with every game that they played alone and the record of which questions they have met. This cannot be undone.",
    stays:
      "A show or a MasterMind challenge that they shared stays for the others, with “Former player” in their place.",
    confirm: "Forget for good",
    fileBusy:
      "They are gone from every page, but another program is reading the database file, so the name may still be in it. Try again in a moment.",
    backupLeft:
      "They are gone from every page, but the backup {name} could not be changed, and may still hold the name. Free some disk space, or delete that file if it is damaged, and try again.",
  },
  invitation: {
    title: "Play on another device",
    qrCode: "QR code for joining this household",
    how: "Scan the QR code with the other device. Or open {addresses} on it, and type this into the code field:",
    onlyHere:
      "Quizmaster is not on a network just now, so only this computer can reach it. Another browser here can type this code on the home page.",
    keep: "Write it down: it also brings your players back if Quizmaster’s address changes. Whoever has it can see and change them.",
    renew: "Make a new code",
    renewing: "The old one stops working. Devices that have joined stay.",
    removeOthers: "Remove the other devices",
    removing:
      "Only this device stays in the household, with all its players and games. You get a new code, by which the others can join again.",
    remove: "Remove them",
    removed: "This is now the household’s only device, and the code is new.",
  },
  join: {
    title: "Join your household",
    what: "This device will share the household’s players, history and unfinished games.",
    where: "On a device that has your players, open Players, then “Play on another device”.",
    brings:
      "This device brings along {names}, with every game played here. Players with the same name become one, and everyone in the household can see them. This cannot be undone.",
    confirm: "Join the household",
    done: "This device has joined the household.",
  },
  refusals: {
    noName: "Type a name.",
    nameTooLong: "That name is too long. Use {limit} letters at most.",
    nameTaken: "There is already a player called {name}. Add an initial or a nickname.",
    badAge: "A whole number from {least} to {most}.",
    playerGone: "This player is no longer here, so there is nothing to change.",
    noCode: "Type the household’s code.",
    noSuchHousehold:
      "No household has that code. It has {length} letters and numbers, and may have been replaced by a new one.",
    tooManyNew: common.tooManyNew,
    tooManyTries:
      "That was a lot of wrong codes. Wait {seconds, plural, one {# second} other {# seconds}}, then try again.",
  },
};
