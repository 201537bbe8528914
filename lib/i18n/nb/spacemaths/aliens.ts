import type { aliens as english } from "@/lib/i18n/en/spacemaths/aliens";

export const aliens: typeof english = {
  title: "Romvesener",
  coming: "Romvesenene kommer!",
  byTouch: "Trykk under et romvesen for å skyte på det.",
  byKeys:
    "<key>←</key> <key>→</key> flytter og <key>Mellomrom</key> skyter. Eller bruk mus eller spillkontroll.",
  bubbles: "Sprekk boblen først, så kan du treffe.",
  slime: "Pass deg for slimet!",
  field: "Rakettkaster. Venstre og høyre pil flytter den, og mellomrom skyter.",
  hits: "{hits} av 3 romvesener truffet",
  secondsLeft: "{left, plural, one {# sekund} other {# sekunder}} igjen",
  pause: "Pause",
  paused: "Pause",
  resume: "Fortsett",
  skip: "Hopp over",
  ending:
    "{hits, plural, =0 {De slapp unna!} =1 {Du traff ett!} =2 {Du traff to!} other {Du traff alle tre!}}",
  bonus: "Hvert treff gir bonus.",
  nextTime: "Svar riktig, så kommer de tilbake.",
};
