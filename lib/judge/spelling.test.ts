import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judged } from "@/testing/judge";
import { ENGLISH_EAR } from "./languages/english-sounds";
import { likelySlipsFrom, slipsBetween } from "./slips";

const { costOf, pronounce } = ENGLISH_EAR;

describe("spelling by ear", () => {
  test.each([
    ["daughter", "dawter"],
    ["elephant", "elifunt"],
    ["dinosaur", "dinasor"],
    ["penguin", "pegwin"],
    ["umbrella", "ubrela"],
    ["rabbit", "radit"],
    ["spider", "spida"],
    ["whistle", "wisul"],
    ["chocolate", "choklit"],
    ["caterpillar", "catapila"],
    ["Portugal", "Porchugle"],
  ])("takes %s to be meant by %s", (answer, typed) => {
    expect(judged("", answer, typed, "forgiving")).toMatchObject({ rule: "spelling" });
    expect(judged("", answer, typed)).toMatchObject({ verdict: "wrong", close: true });
  });

  test.each([
    ["a real word", "horse", "house"],
    ["a real word that sounds the same", "flower", "flour"],
    ["a word that is nearer to another", "grand", "grownd"],
    ["a word that is nearer to another", "bitter", "buter"],
    ["an unlike consonant", "reflection", "refracshun"],
    ["an unlike consonant", "conduction", "convecshun"],
    ["a kindred term", "hypotonic", "hypertonick"],
    ["a kindred term", "stalactite", "stalagmight"],
  ])("refuses %s: %s is not meant by %s", (_, answer, typed) => {
    expect(judged("", answer, typed, "forgiving").verdict).toBe("wrong");
  });

  test("refuses what is as near to a listed wrong answer", () => {
    expect(judged("", "spider", "spida", "forgiving", { wrong: ["spade"] }).verdict).toBe("wrong");
  });
});

describe("the English ear", () => {
  test.each([
    ["knock", "nok"],
    ["phone", "fone"],
    ["hopped", "hopt"],
    ["wrist", "rist"],
    ["fork", "fawk"],
    ["city", "sitee"],
  ])("hears %s and %s alike", (one, other) => {
    expect(pronounce(one)).toBe(pronounce(other));
  });

  test("charges less for a likely slip than for an unlikely one", () => {
    for (const likely of ["blankit", "blaket", "dlanket", "blannket"])
      expect(costOf(likely, "blanket"), likely).toBeLessThan(costOf("blanpet", "blanket"));
  });

  test("charges nothing only for the same word", () => {
    const word = fc.stringMatching(/^[abehr]{1,4}$/);
    fc.assert(
      fc.property(word, word, (one, other) => {
        expect(costOf(one, other) === 0).toBe(one === other);
      }),
    );
  });
});

test("the likely slips from a word keep its first letter, and are at most one slip away", () => {
  const spellings = likelySlipsFrom("brid");
  expect(spellings).toEqual(expect.arrayContaining(["bird", "bride", "bid", "bred"]));
  expect(spellings.filter((one) => one[0] !== "b" || slipsBetween(one, "brid") > 1)).toEqual([]);
});
