import type { master as english } from "@/lib/i18n/en/show/master";

export const master: typeof english = {
  warning:
    "Du er quizmaster. Denne enheten viser svarene, så hold den for deg selv. Kan alle se den, trykker du «Bruk en mobil».",
  verdict: "Din dom",
  answer: "Svar",
  also: "Også riktig: <keywords></keywords>",
  right: "Riktig",
  wrong: "Galt",
  takeBack: "Angre",
  afterAll: { count: "Godta siste svar likevel", discount: "Ikke godta siste svar" },
};
