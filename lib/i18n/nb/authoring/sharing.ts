import type { sharing as english } from "@/lib/i18n/en/authoring/sharing";

export const sharing: typeof english = {
  give: {
    text: "Med en lenke kan en kollega som har konto her, ta sin egen kopi av «{name}», med svar og bilder. Din quiz endres ikke av det.",
    notShared: "Denne quizen har ingen lenke nå.",
    shared:
      "Lenken gir quizen slik den er når kopien tas. Den virker for så mange kolleger du vil, til du trekker den tilbake eller sletter quizen.",
    make: "Lag en lenke",
    withdraw: "Trekk tilbake lenken",
    onwards: "Forlat denne siden",
    library: "Bibliotek",
    quiz: "Åpne quizen",
  },
  take: {
    title: "En delt quiz",
    text: "{owner} deler denne quizen med {count, plural, one {# spørsmål} other {# spørsmål}}. Kopien din er privat, og du kan endre den som du vil.",
    more: "og {count} til",
    own: "Dette er din egen quiz, slik kolleger ser den. En kopi får navnet «{name}».",
    nameTaken: "Du har allerede en quiz med dette navnet. Kopien får navnet «{name}».",
    submit: "Kopier til biblioteket mitt",
  },
  refusals: {
    signedOut: "Du er ikke lenger logget inn. Last inn siden på nytt for å logge inn igjen.",
    quizGone: "Denne quizen er slettet.",
    linkDead:
      "Lenken er trukket tilbake, quizen er slettet, eller så mangler en del av lenken. Be kollegaen din om en ny.",
  },
};
