import { expect, test } from "vitest";
import { chooseLocale } from "./locales";

test.each([
  ["nb-NO,nb;q=0.9,en;q=0.8", "nb"],
  ["nn", "nb"],
  ["de-DE, no;q=0.7, en;q=0.3", "nb"],
  ["nb;q=0.2,en-GB;q=0.8", "en"],
  ["nb;q=0", "en"],
  ["fr", "en"],
  [null, "en"],
])("a browser that asks for %s gets %s", (header, locale) => {
  expect(chooseLocale(undefined, header)).toBe(locale);
});

test("the switch outranks the browser, unless its cookie is nonsense", () => {
  expect(chooseLocale("en", "nb")).toBe("en");
  expect(chooseLocale("constructor", "nb")).toBe("nb");
});
