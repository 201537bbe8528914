import type { Libraries } from "@/lib/judge/verdict";
import { packageRequire } from "@/lib/server/package-root";
import { dictionaryFor } from "./dictionaries";
import { lexiconFor } from "./lexicons";

function onFirstUse<Library>(name: string): () => Library {
  let library: Library | undefined;
  return () => (library ??= packageRequire()(name) as Library);
}

export const LIBRARIES: Libraries = {
  dictionary: dictionaryFor,
  lexicon: lexiconFor,
  algebra: onFirstUse("@khanacademy/kas"),
  quantities: onFirstUse("js-quantities"),
};
