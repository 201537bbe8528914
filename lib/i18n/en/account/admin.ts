import { classes } from "@/lib/i18n/en/school/classes";

export const admin = {
  done: "Done",
  link: {
    once: "The link works once, until <when></when>. Copy it now: it cannot be shown again, but you can make another.",
  },
  invite: {
    title: "Invite a colleague",
    text: "Send them a link, and they choose their own name and password. It works once, within {days} days. Each author sees only their own quizzes, classes and results.",
    note: "Who is it for? (optional)",
    submit: "Make an invitation",
    madeTitle: "The invitation is ready",
    madeText: "Send this link to one colleague. Whoever uses it first gets an account.",
    waiting: "Invitations not yet used",
    unnamed: "Invitation",
    until: "Not used yet. Works until <when></when>",
    withdraw: "Withdraw",
    withdrawNamed: "Withdraw: {name}",
  },
  accounts: {
    title: "Accounts",
    you: "You, the admin",
    holdings:
      "{quizzes, plural, one {# quiz} other {# quizzes}} · {classes, plural, one {# class} other {# classes}} · {rooms, plural, one {# room} other {# rooms}}",
    reset: "Reset password",
    resetNamed: "Reset password: {name}",
    resetTitle: "A new password for {name}",
    resetText:
      "Send this link to {name} alone. With it they choose a new password, which you never see, and are signed out everywhere else. Until then the old password works.",
    resetOpen: "A link to a new password works until <when></when>",
    withdraw: "Withdraw",
    withdrawNamed: "Withdraw the link for {name}",
    remove: "Remove",
    removeNamed: "Remove {name}",
  },
  removal: {
    title: "Remove {name}?",
    text: "{name} is signed out everywhere, and the account is deleted along with:",
    empty:
      "{name} is signed out everywhere, and the account is deleted. It has no quizzes, classes or rooms.",
    losses: {
      quizzes: "{count, plural, one {# quiz} other {# quizzes}}",
      binned: "{count, plural, one {# quiz} other {# quizzes}} in the bin",
      classes: "{count, plural, one {# class} other {# classes}}, with the pupils’ names and codes",
      rooms:
        "{count, plural, one {# room} other {# rooms}}, open or closed, with all names, answers and results",
    },
    stays: "Copies that colleagues have taken stay, and so do the results of games played at home.",
    final: "This cannot be undone. To keep a quiz, ask them to share a copy first.",
    submit: "Remove for good",
    working: "Removing…",
    doneTitle: "Removed",
    done: "{name} is removed, with all that the account held.",
    backups: "Older backups still hold the account and its pupils’ names.",
  },
  backups: {
    title: "Backups",
    text: "Quizmaster keeps a backup from each of the last few days, on the same disk as itself. Download one now and then, in case that disk fails.",
    holds:
      "A backup holds everything: pupils’ names and results, everybody’s quizzes, and the keys to every account. Keep it where only you can read it.",
    fresh: "Download a fresh backup",
    working: "Making the backup…",
    download: "Download",
    size: "{megabytes} MB",
    none: "No backups are kept yet.",
    kinds: {
      daily: "Daily",
      manual: "Made by you",
      "before-upgrade": "Before an upgrade",
      "before-restore": "Before a restore",
    },
  },
  refusals: {
    signedOut: "You are no longer signed in. Reload the page to sign in again.",
    notFound: "Only the admin can do this.",
    malformed: "The server could not read that. Reload the page and try again.",
    noteTooLong: "This can have at most {limit} characters.",
    linkSpent: "Too late: the link has already been used.",
    accountGone: "That account has already been removed.",
    ownAccount: "The admin’s own account cannot be reset or removed here.",
    fileBusy:
      "The account is removed, but the database file still holds traces of the pupils’ names, because another program is reading it, perhaps a backup. Try again when that is done.",
    backupLeft: classes.erase.backupLeft,
    backupFailed:
      "The backup could not be written. Check that the server’s disk has room, then try again.",
  },
};
