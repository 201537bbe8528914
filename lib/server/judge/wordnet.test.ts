import { expect, test } from "vitest";
import { lexiconFor } from "./lexicons";

const { kinOf } = lexiconFor("en");

test("a word is found by any of its forms, anywhere in the files", () => {
  expect(kinOf("collides")).toMatchObject({ lemmas: ["collide"], isVerb: true });
  expect(kinOf("collides")?.family).toContain("collision");
  expect(kinOf("denser")).toMatchObject({ lemmas: ["dense"], isComparative: true });
  for (const word of ["aah", "zyrian", "zoom in", "carbon dioxide"])
    expect(kinOf(word)).toBeDefined();
  for (const word of ["", "zzzzz", "aaaaa", "blåbær"]) expect(kinOf(word)).toBeUndefined();
});

test("other languages have a stemmer or nothing", () => {
  expect(lexiconFor("nb").stemOf("partiklene")).toBe(lexiconFor("nb").stemOf("partikler"));
  expect(lexiconFor("nb").kinOf("light")).toBeUndefined();
  expect(lexiconFor("no such tag").kinOf("light")).toBeUndefined();
  expect(lexiconFor("ja").stemOf("lights")).toBe("lights");
});
