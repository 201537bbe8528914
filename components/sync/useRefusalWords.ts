import { useTranslations } from "use-intl";
import type { Refusal } from "@/lib/common/result";
import type { Area, Catalogue } from "@/lib/i18n/translator";
import { isCallFailure } from "./call-failure";

/** An area of the catalogue that has a sentence for each of its refusals. */
export type RefusingArea = {
  [Name in Area]: Catalogue[Name] extends { refusals: object } ? Name : never;
}[Area];

/** The codes that an area's pages can put into words. */
export type RefusalIn<Name extends RefusingArea> = string &
  (keyof Catalogue[Name]["refusals"] | keyof Catalogue["common"]["requests"]);

/** Turns a refusal, of a rule or of the request itself, into a sentence. */
export function useRefusalWords(area: RefusingArea): (refusal: Refusal) => string {
  const t = useTranslations();
  return ({ code, values }) => {
    if (isCallFailure(code)) return t(`common.${code}`);
    const keys = [`${area}.refusals.${code}`, `common.requests.${code}`] as Parameters<
      typeof t.has
    >[0][];
    return t(keys.find((key) => t.has(key)) ?? "common.requests.malformed", values);
  };
}
