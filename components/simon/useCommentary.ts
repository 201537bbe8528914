import { useEffect } from "react";
import { useLocale, useTranslations } from "use-intl";
import { hush, say } from "@/components/play/sound/speech";
import type { Colour } from "@/lib/simon/calls";
import type { TurnPhase } from "@/lib/simon/phases";
import { callsNow } from "@/lib/simon/rules";
import type { SimonState } from "@/lib/simon/rules";

/** The words in which Simon calls the colours. */
export type Voice = Record<Colour | "says" | "language", string>;

interface Caption {
  text: string;
  language: string;
  aloud: boolean;
}

/** The line beside the board, spoken wherever it would not talk over the pads. */
export function useCommentary(
  state: SimonState,
  phase: TurnPhase,
  voice: Voice,
  best: number,
): Caption {
  const t = useTranslations("simon.captions");
  const locale = useLocale();
  const { setup, miss, length, turn } = state;
  const line = (text: string, aloud = true): Caption => ({ text, language: locale, aloud });

  function caption(): Caption {
    const [call] = callsNow(state);
    switch (phase.name) {
      case "paused":
        return line(t("paused"), false);
      case "ready":
        return line(t(setup.mode === "repeat" ? "watch" : "ready"));
      case "showing":
        return line(t("watch"), false);
      case "answering": {
        if (setup.mode === "repeat" || !call) return line(t("yourTurn"), turn === 0);
        const name = voice[call.colour];
        // Kept on one line, so that a break falls before the colour.
        const says = voice.says.replaceAll(" ", "\u00a0");
        const text = call.simonSays ? `${says}: ${name}!` : `${name}!`;
        return { text, language: voice.language, aloud: true };
      }
      case "verdict": {
        if (!miss) {
          const hasWaited =
            setup.mode === "listen" && !callsNow({ ...state, turn: turn - 1 })[0]?.simonSays;
          return line(t(hasWaited ? "waited" : "right"), false);
        }
        if (!miss.wanted) return line(t("tricked"));
        const colour = voice[miss.wanted].toLowerCase();
        return line(t(miss.pressed ? "wrong" : "late", { colour }));
      }
      case "over":
        if (state.ending === "won")
          return line(t(length === turn ? "won" : "wonAfterMisses", { length }));
        return line(length === 0 ? t("none") : t(length > best ? "record" : "reached", { length }));
    }
  }

  const { text, language, aloud } = caption();
  useEffect(() => {
    if (!aloud) return;
    say(text, language);
    return hush;
  }, [text, language, aloud]);
  return { text, language, aloud };
}
