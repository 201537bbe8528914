import type { ReactElement, ReactNode } from "react";
import { WordsProvider } from "@/components/ui/WordsProvider";
import { wordsFor } from "@/lib/i18n/compiled";
import type { Area } from "@/lib/i18n/translator";
import { currentLocale } from "@/lib/server/locale";

/** Gives the client components below it these areas of the catalogue, and `common`. */
export async function Words({
  areas,
  children,
}: {
  areas: Area[];
  children: ReactNode;
}): Promise<ReactElement> {
  const locale = await currentLocale();
  return (
    <WordsProvider locale={locale} words={wordsFor(locale, ["common", ...areas])}>
      {children}
    </WordsProvider>
  );
}
