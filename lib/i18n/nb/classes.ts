import type { classes as english } from "../en/classes";

export const classes: typeof english = {
  erase: {
    button: {
      pupil: "Slett denne eleven …",
      room: "Slett alle navn …",
      classNames: "Slett alle navn …",
      class: "Slett klassen …",
    },
    title: {
      pupil: "Slette {name}?",
      room: "Slette alle navn i «{name}»?",
      classNames: "Slette alle navn i {name}?",
      class: "Slette {name}?",
    },
    warning: {
      pupil:
        "Navnet og den personlige koden slettes, og eleven logges ut. Poengene og svarene blir stående, uten navn.",
      pupilInClass:
        "Navnet og den personlige koden slettes fra {className} og alle klassens rom, og eleven logges ut. Poengene og svarene blir stående i resultatene for hvert rom, uten navn.",
      room: "Alle navn og personlige koder i dette rommet slettes, og elevene logges ut. Poengene og svarene blir stående, uten navn.",
      roomInClass:
        "Poengene og svarene i dette rommet blir stående, men tilhører ikke lenger noen, og elevene logges ut av det. Navnene står fortsatt på listen til {className} og i klassens andre rom. Der sletter du dem fra klassens side.",
      classNames:
        "Alle navn og personlige koder slettes, fra listen og fra alle klassens rom, og elevene logges ut. Poengene og svarene blir stående i resultatene for hvert rom, uten navn.",
      class:
        "Klassen slettes, med listen, alle rommene og alle resultatene. Eksporter resultatboka først hvis du trenger den. Quizene dine beholdes.",
    },
    outcome: {
      pupil: "Navnet er borte fra databasefilen.",
      pupilInClass: "Navnet er borte fra klassen, rommene og databasefilen.",
      room: "Navnene er borte fra databasefilen.",
      roomInClass:
        "Dette rommet har ingen navn lenger. De står fortsatt på listen til {className} og i klassens andre rom.",
      classNames: "Navnene er borte fra klassen, rommene og databasefilen.",
      class: "Klassen og rommene er slettet, og navnene er borte fra databasefilen.",
    },
    final: "Dette kan ikke angres.",
    backups: "Eldre sikkerhetskopier, eksporter og utskrifter inneholder fortsatt navnene.",
    fileBusy:
      "Ikke ferdig. Ingen sider viser navnene lenger, men databasefilen har fortsatt spor av dem fordi et annet program leser den, kanskje en sikkerhetskopiering. Prøv igjen når det er ferdig.",
    forGood: "Slett for godt",
    deleteForGood: "Slett for godt",
    done: "Slettet",
    ok: "OK",
  },
};
