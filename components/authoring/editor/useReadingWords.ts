import { useTranslations } from "use-intl";
import type { Description } from "@/lib/judge/describe";

/** Puts a description in a teacher's words: "A number: 58.3 to 59.3 N, unit optional". */
export function useReadingWords(): (description: Description) => string {
  const t = useTranslations("readings");
  return ({ reading, facts }) =>
    `${t(`titles.${reading}`)}: ${facts.map(({ code, values }) => t(`facts.${code}`, values)).join(", ")}`;
}
