import type { Refusal } from "@/lib/common/result";
import type { Locale } from "@/lib/i18n/locales";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import type { Help, Portrait } from "./member";

export const AGES = { least: 1, most: 120 } as const;

/** What a household says about one of its players. */
export interface Details {
  name: string;
  portrait: Portrait;
  age: number | null;
  /** Null means the usual helps for the player's age. */
  helps: Help[] | null;
  /** Null for the page's language. */
  language: Locale | null;
}

export type DetailsRefusal =
  "noName" | "nameTooLong" | "nameTaken" | "badAge" | "playerGone" | "tooManyNew";

export function problemWithDetails(
  { name, age }: Pick<Details, "name" | "age">,
  otherNames: string[],
): Refusal<DetailsRefusal> | undefined {
  const tidy = tidyLine(name);
  if (tidy === "") return { code: "noName" };
  const limit = LIMITS.playerName;
  if (isLongerThan(tidy, limit)) return { code: "nameTooLong", values: { limit } };
  const namesake = otherNames.find((other) => foldText(other) === foldText(tidy));
  if (namesake) return { code: "nameTaken", values: { name: namesake } };
  return problemWithAge(age);
}

export function problemWithAge(age: number | null): Refusal<"badAge"> | undefined {
  const isAge = age === null || (Number.isInteger(age) && age >= AGES.least && age <= AGES.most);
  return isAge ? undefined : { code: "badAge", values: AGES };
}

/** An empty field gives null. Anything but a whole number gives 0, which is refused later. */
export function ageFrom(typed: string): number | null {
  const digits = typed.normalize("NFKC").trim();
  if (digits === "") return null;
  return /^\d{1,3}$/.test(digits) ? Number(digits) : 0;
}
