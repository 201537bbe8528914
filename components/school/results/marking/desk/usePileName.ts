import { useTranslations } from "use-intl";
import type { Pile } from "@/lib/school/results/desk/piles";

/** Names a pile, with how many of its answers wait. */
export function usePileName(): (pile: Pile) => string {
  const t = useTranslations("marks");
  return ({ question: { number }, part, waiting }) => {
    const name =
      part === undefined
        ? t("questionNumber", { number })
        : t("desk.gapOf", { number, gap: part + 1 });
    return waiting > 0 ? `${name} (${t("table.toMark", { count: waiting })})` : name;
  };
}
