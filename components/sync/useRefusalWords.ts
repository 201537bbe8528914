import { useTranslations } from "use-intl";
import type { Refusal } from "@/lib/common/result";
import type { Area, Catalogue } from "@/lib/i18n/translator";
import type { RequestFailure } from "./request";

/** A part of the catalogue that has a sentence for each of its refusals. */
export type RefusingArea = {
  [Name in Area]: Catalogue[Name] extends { refusals: object } ? Name : never;
}[Area];

/** The codes that an area's pages can put into words. A room's refusals are not typed by code. */
export type RefusalIn<Name extends RefusingArea> =
  | RequestFailure
  | "tooManyNew"
  | (Name extends "rooms" | "marks" | "paperMarks"
      ? string
      : string & keyof Catalogue[Name]["refusals"]);

/** Turns a refusal into the area's sentence for it, or else the one that every page has. */
export function useRefusalWords(area?: RefusingArea): (refusal: Refusal) => string {
  const t = useTranslations();
  return ({ code, values }) => {
    // The `requests` sentence for a full disk says that work is kept, which suits only the outbox.
    const shared = code === "diskFull" ? ["common"] : ["common.requests", "common"];
    const keys = [`${area}.refusals`, ...shared].map(
      (part) => `${part}.${code}` as Parameters<typeof t.has>[0],
    );
    return t(keys.find((key) => t.has(key)) ?? "common.requests.malformed", values);
  };
}
