import type { Metadata } from "next";
import type { Translator } from "@/lib/i18n/translator";
import { currentTranslator } from "@/lib/server/locale";

/** The `generateMetadata` of a page whose title is a line of the catalogue. */
export function titled(key: Parameters<Translator>[0]): () => Promise<Metadata> {
  return async () => ({ title: (await currentTranslator())(key) });
}
