export const projector = {
  title: "Projector",
  fullScreen: "Full screen",
  reconnecting: "Reconnecting…",
  gone: "This room has been deleted.",
  howToJoin: "How to join",
  goTo: "Go to",
  code: "and type the code",
  qrCode: "QR code that opens this room",
  locked: "The room is locked",
  otherAddress: "This computer has several addresses. If phones cannot get in, try another.",
  noAddress:
    "No other device can reach this computer. Connect it to the pupils’ network, start Quizmaster without --host 127.0.0.1, and reload this page.",
  joined:
    "{count, plural, =0 {Waiting for the first pupil…} one {# has joined} other {# have joined}}",
  waiting: "{count, plural, one {# is} other {# are}} waiting for the teacher to let them in",
  waitingForTeacher: "Your teacher will let you in",
  names: "Who has joined",
  erased: "Pupil",
  opens: "Opens {when}",
  closes: "{finished} finished · Closes {when}",
  advice: {
    title: "Nobody can get in?",
    network:
      "Phones must be on the same Wi-Fi as this computer, not on mobile data or a guest network.",
    firewall:
      "This computer’s firewall may be turning them away. Allow Node.js to accept incoming connections.",
    isolation:
      "School Wi-Fi often keeps devices from reaching one another. Ask the technician, or put this computer and the phones on a hotspot.",
    address: "Type the whole address, with http:// and the number after the colon if it has them.",
  },
  getReady: "Get ready",
  timeLeft: "Time left",
  paused: "Paused",
  finishing: "Last answers…",
  finished: "{finished} of {count} finished",
  answers:
    "<large>{count, number}</large> {count, plural, one {answer} other {answers}} from the class",
  test: {
    handedIn: "{finished} of {count} handed in",
    over: "The test is over",
    released: "Your marks are ready",
    wayBack: "Type the room’s code, then your personal code.",
  },
  scoreboard: "Scoreboard",
  provisional: "Provisional: {count, plural, one {# answer} other {# answers}} to check",
  podium: "Podium",
  score: "{score} of {outOf}",
  wellDone: "Well done, everyone!",
  controls: {
    start: "Start everyone",
    pause: "Pause",
    carryOn: "Carry on",
    teacher: "Teacher’s page",
    failed: "That was not done. Try the teacher’s page.",
  },
};
