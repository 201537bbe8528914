export const aliens = {
  title: "Aliens",
  coming: "Aliens are coming!",
  byTouch: "Tap under an alien to fire at it.",
  byKeys: "<key>←</key> <key>→</key> move and <key>Space</key> fires. Or use a mouse or gamepad.",
  bubbles: "Pop the bubble, then hit the alien.",
  slime: "Dodge the slime!",
  field: "Launcher. The left and right arrows move it, and Space fires.",
  hits: "{hits} of 3 aliens hit",
  secondsLeft: "{left, plural, one {# second} other {# seconds}} left",
  pause: "Pause",
  paused: "Paused",
  resume: "Carry on",
  skip: "Skip",
  ending:
    "{hits, plural, =0 {They got away!} =1 {You hit one!} =2 {You hit two!} other {You hit all three!}}",
  bonus: "Every hit is a bonus.",
  nextTime: "Right answers bring them back.",
};
