import type { release as english } from "@/lib/i18n/en/school/release";

export const release: typeof english = {
  button: "Gi tilbake prøven",
  title: "Gi tilbake prøven?",
  text: "Da ser hver elev sin egen besvarelse, med poeng, fasit og kommentarene dine. De åpner den på en hvilken som helst enhet med romkoden, {code}, og sin personlige kode. Du kan angre dette.",
  ends: "Dette avslutter prøven, og den kan ikke åpnes igjen.",
  working:
    "{count, plural, one {# elev} other {# elever}} arbeider fortsatt, og svarene leveres slik de står.",
  notBegun: "{count, plural, one {# elev} other {# elever}} har ikke begynt.",
  toMark:
    "{count, plural, =0 {Ingen svar venter på retting.} one {# svar venter fortsatt på retting. Eleven får vite at summen kan endre seg.} other {# svar venter fortsatt på retting. Elevene får vite at summen kan endre seg.}}",
  late: "{count, plural, one {# sent svar gir ingen poeng før du teller det med.} other {# sene svar gir ingen poeng før du teller dem med.}}",
  takeBack: {
    button: "Skjul poengene igjen",
    title: "Skjule poengene igjen?",
    text: "Poeng, fasit og kommentarer skjules for elevene til du gir tilbake prøven på nytt. Noen kan ha sett dem allerede. Prøven er fortsatt avsluttet.",
  },
};
