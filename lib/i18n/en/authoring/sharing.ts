export const sharing = {
  give: {
    text: "A colleague with an account here can take their own copy of “{name}” from a link, answers and pictures included. Nothing they do changes yours.",
    notShared: "This quiz has no link now.",
    shared:
      "The link gives the quiz as it stands when the copy is taken. It works for any number of colleagues, until you withdraw it or delete the quiz.",
    make: "Make a link",
    withdraw: "Withdraw the link",
    onwards: "Leave this page",
    library: "Library",
    quiz: "Open the quiz",
  },
  take: {
    title: "A shared quiz",
    text: "{owner} shares this quiz of {count, plural, one {# question} other {# questions}}. Your copy is private, and yours to change.",
    more: "and {count} more",
    own: "This is your own quiz, as colleagues see it. A copy would be called “{name}”.",
    nameTaken: "You already have a quiz of this name. The copy will be called “{name}”.",
    submit: "Copy to my library",
  },
  refusals: {
    signedOut: "You are no longer signed in. Reload the page to sign in again.",
    quizGone: "This quiz has been deleted.",
    linkDead:
      "The link has been withdrawn, the quiz is deleted, or a part of the link is missing. Ask your colleague for a new one.",
  },
};
