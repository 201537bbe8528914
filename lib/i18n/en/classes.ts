export const classes = {
  erase: {
    button: {
      pupil: "Erase this pupil…",
      room: "Erase all names…",
      classNames: "Erase all names…",
      class: "Delete the class…",
    },
    title: {
      pupil: "Erase {name}?",
      room: "Erase all names in “{name}”?",
      classNames: "Erase all names in {name}?",
      class: "Delete {name}?",
    },
    warning: {
      pupil:
        "The name and personal code go, and the pupil is signed out. The marks and typed answers stay, without a name.",
      pupilInClass:
        "The name and personal code go from {className} and from all of its rooms, and the pupil is signed out. The marks and typed answers stay in each room’s results, without a name.",
      room: "Every name and personal code in this room goes, and the pupils are signed out. The marks and typed answers stay, without names.",
      roomInClass:
        "This room’s marks and typed answers stay, but no longer belong to anybody, and its pupils are signed out. The names remain on the list of {className} and in its other rooms: erase them there on the class’s page.",
      classNames:
        "Every name and personal code goes, from the list and from all of the class’s rooms, and the pupils are signed out. The marks and typed answers stay in each room’s results, without names.",
      class:
        "The class goes, with its list, all of its rooms and all of their marks. Export the markbook first if you need it. Your quizzes stay.",
    },
    outcome: {
      pupil: "The name is gone from the database file.",
      pupilInClass: "The name is gone from the class, its rooms and the database file.",
      room: "The names are gone from the database file.",
      roomInClass:
        "This room has no names any more. They remain on the list of {className} and in its other rooms.",
      classNames: "The names are gone from the class, its rooms and the database file.",
      class: "The class and its rooms are deleted, and the names are gone from the database file.",
    },
    final: "This cannot be undone.",
    backups: "Older backups, exports and printouts still hold the names.",
    fileBusy:
      "Not finished. No page shows the names any more, but the database file still holds traces of them, because another program is reading it, perhaps a backup. Try again when that is done.",
    forGood: "Erase for good",
    deleteForGood: "Delete for good",
    done: "Erased",
    ok: "OK",
  },
};
