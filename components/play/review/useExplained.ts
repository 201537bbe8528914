import { useFormatter, useTranslations } from "use-intl";
import type { Reason } from "@/lib/play/marks/grade";

type Decided = Pick<Reason, "rule" | "words">;

/** For these rules the words are the whole reason. */
const MESSAGES: Record<string, "has" | "hasOnly" | undefined> = {
  meaning: "has",
  keyword: "has",
  extraWords: "has",
  incomplete: "hasOnly",
  contradiction: "hasOnly",
};

/** Adds the words that decided to a rule's plain words. Where no reason is given, nor are they. */
export function useExplained(): (reason?: string, decided?: Decided) => string | undefined {
  const t = useTranslations("marking.deciding");
  const format = useFormatter();
  return (reason, decided) => {
    if (!reason || !decided?.words?.length) return reason;
    const words = format.list(decided.words.map((phrase) => t("quoted", { phrase })));
    return t(MESSAGES[decided.rule] ?? "after", { reason, words });
  };
}
