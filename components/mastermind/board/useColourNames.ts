import { useTranslations } from "use-intl";
import { COLOURS } from "./colours";

/** Gives the spoken names of some pegs, or of empty holes. */
export function useColourNames(): (pegs: (number | null)[]) => string {
  const t = useTranslations("mastermind");
  return (pegs) =>
    pegs
      .map((peg) => (peg === null ? undefined : COLOURS[peg]))
      .map((colour) => (colour ? t(`colours.${colour.name}`) : t("board.empty")))
      .join(", ");
}
