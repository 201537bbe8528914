import fc from "fast-check";
import { expect, test } from "vitest";
import { tidyCode } from "@/lib/common/codes";
import { spacedCode } from "./code";
import { ageFrom, AGES, problemWithDetails } from "./details";

test.each([
  [" \t", "", "noName"],
  ["x".repeat(41), "", "nameTooLong"],
  [" ÅSE ", "", "nameTaken"],
  ["Jo", "six", "badAge"],
  ["Jo", "6.5", "badAge"],
  ["Jo", "121", "badAge"],
  ["Jo", " ６ ", undefined],
  ["Jo", "", undefined],
])("the name %j and the age %j have the problem %s", (name, typed, code) => {
  expect(problemWithDetails({ name, age: ageFrom(typed) }, ["Åse"])?.code).toBe(code);
});

test("whatever is typed as an age is either refused or a whole number in range", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.integer({ min: -9, max: 200 }).map(String)), (typed) => {
      const age = ageFrom(typed);
      if (age === null || problemWithDetails({ name: "Jo", age }, [])) return true;
      return age === Number(typed) && age >= AGES.least && age <= AGES.most;
    }),
  );
});

test("a code is shown in fours, and can be typed as it is shown", () => {
  expect(spacedCode("34679CDFHJKM")).toBe("3467 9CDF HJKM");
  expect(tidyCode(spacedCode("34679CDFHJKM"))).toBe("34679CDFHJKM");
});
