import fc from "fast-check";
import { expect, test } from "vitest";
import { expectMarks, judged } from "@/testing/judge";

test("a value counts in any notation", () => {
  expectMarks(
    "Speed of light?",
    "3 × 10^8",
    ["3e8", "3 x 10^8", "300,000,000", "300 million", "3·10⁸"],
    { otherNumber: ["3e7", "3108"] },
  );
  expectMarks("What is 1/2 + 3/4?", "1 1/4", ["5/4", "1¼", "1.25", "one and a quarter"], {
    otherNumber: ["11/4"],
    wrongSign: ["-1.25"],
  });
  expectMarks("What is 1 ÷ 3?", "1/3", ["0.3 recurring", "0.(3)", "2/6"], {
    "rounding?": ["0.33"],
  });
  expectMarks(
    "¿Cuánto es 25 × 100?",
    "2500",
    ["2.500", "2 500"],
    { otherNumber: ["2,500"] },
    { language: "es" },
  );
  expectMarks("Work out 12 × 12.", "144", ["12x12=144", "it is 144", "144 = 12 × 12"], {
    otherNumber: ["12x12=124"],
    hedge: ["144 or 124"],
  });
  expectMarks("How likely is a head?", "0.5", ["50%", "1 out of 2"], { wrongUnit: ["0.5%"] });
});

test("a margin is written in the answer", () => {
  expectMarks("Find the weight.", "58.8 N ± 0.5", ["58.3", "59.3 newtons", "0.059 kN"], {
    outsideMargin: ["58.2 N", "59.4"],
    wrongUnit: ["58.8 kg"],
  });
  expectMarks("How far is it?", "200 km +/- 5%", ["190", "210000 m"], {
    outsideMargin: ["189 km"],
  });
  expectMarks("Find the area.", "28.2 to 28.3", ["28.27", "9π"], { outsideMargin: ["28"] });
  expectMarks("When was the war?", "1939 to 1945", ["1939-1945"], { otherNumber: ["1940"] });
});

test("a unit may be converted or left out, but not changed", () => {
  expectMarks(
    "What is its power?",
    "2400 W",
    ["2400", "2400 watts", "2.4 kW", "2.4kw", "2400 J/s"],
    { wrongUnit: ["2400 J", "2400 kW"], otherNumber: ["2.4 W"] },
  );
  expectMarks("What is its output?", "5 MW", ["5000 kW"], {
    wrongUnit: ["5 mW"],
    "capitals?": ["5 mw"],
  });
  expectMarks("A lamp takes 3 A at 12 V. Find its resistance.", "4 Ω", ["4 ohms", "R = 4 ohm"], {
    wrongUnit: ["4 V"],
  });
  expectMarks("What does it cost?", "£1.50", ["150p", "1.5", "one pound fifty", "£1.50p"], {
    wrongUnit: ["1.50p", "$1.50"],
  });
  expectMarks("How long does it take?", "90 minutes", ["1.5 hours", "1h30", "1 hour and 30 mins"], {
    otherNumber: ["1.30 hours"],
  });
  expectMarks("When does water boil?", "100 °C", ["100 degrees", "373.15 K", "212°F"], {
    wrongUnit: ["100 °F"],
  });
});

test("the question can ask for a unit, or rule one out", () => {
  expectMarks(
    "It goes 150 m in 12 s. Find its speed. Give the unit.",
    "12.5 m/s",
    ["12.5 ms-1", "150/12=12.5m/s", "45 km/h"],
    { noUnit: ["12.5"], wrongUnit: ["12.5 m", "12.5 m/s2"] },
  );
  expectMarks("It goes 150 m in 12 s. Find its speed.", "12.5", ["12.5 m/s"], {
    wrongUnit: ["12.5 m", "12.5 s"],
  });
  expectMarks("A square has sides of 3 cm. Find its area, in cm².", "9", ["9 cm2", "9 sq cm"], {
    wrongUnit: ["9 cm"],
    otherUnit: ["900 mm2"],
  });
  expectMarks("How many grams are in 2 kg?", "2000 g", ["2000"], { otherUnit: ["2 kg"] });
});

test("the question can ask for a way of writing it", () => {
  expectMarks("Round 2.496 to 2 decimal places.", "2.50", ["2.50 (2dp)"], {
    precision: ["2.5", "2.500", "2.496"],
  });
  expectMarks("Write 42 in Roman numerals.", "XLII", ["xlii"], {
    repeatsQuestion: ["42"],
    otherNumber: ["LXII"],
  });
  expectMarks("Write six sevens in Roman numerals.", "XLII", [], { notation: ["42"] });
  expectMarks("Simplify 18/24.", "3/4", ["three quarters"], {
    notSimplest: ["6/8"],
    notation: ["0.75"],
    repeatsQuestion: ["18/24"],
  });
  expectMarks("Write 4200 in standard form.", "4.2 × 10³", ["4.2e3"], {
    notStandardForm: ["42 x 10^2"],
  });
  expectMarks("Write 7/4 as a mixed number.", "1 3/4", ["1¾"], { notation: ["1.75"] });
});

test("the author's form outweighs the question's wording", () => {
  expectMarks("Simplify 18/24.", "3/4", ["0.75", "6/8"], {}, { form: "any" });
  expectMarks("How fast?", "12.5 m/s", ["45 km/h"], { noUnit: ["12.5"] }, { form: "withUnit" });
  expectMarks(
    "How much?",
    "2.50",
    [],
    { precision: ["2.5"], notation: ["5/2"] },
    { form: "asWritten" },
  );
  expectMarks("Guess.", "10 to 12", ["11"], { outsideMargin: ["13"] }, { markAs: "number" });
});

test("keywords and wrong answers still count", () => {
  expectMarks("Simplify 2/4.", "1/2", ["0.50", "a half"], {}, { keywords: ["0.5"] });
  expectMarks("What is 1 − 1/2?", "1/2", ["3/6"], { listedWrong: ["2 / 4"] }, { wrong: ["2/4"] });
});

test("times, ratios and other bases have rules of their own", () => {
  expectMarks("When does it leave?", "3:45 pm", ["15:45", "3.45pm", "quarter to four"], {
    otherTime: ["3:45 am", "3:54 pm"],
  });
  expectMarks("Write 3:45 pm by the 24-hour clock.", "15:45", ["1545"], {
    repeatsQuestion: ["3:45 pm"],
    notation: ["quarter to four"],
  });
  expectMarks("Simplify the ratio 12:18.", "2:3", ["2 to 3"], {
    notSimplest: ["4:6"],
    wrongOrder: ["3:2"],
    notation: ["2.3"],
  });
  expectMarks("What was the score?", "2:1", [], { "notSimplest?": ["4:2"] });
  expectMarks("Write 13 in 8-bit binary.", "00001101", ["0000 1101"], { notation: ["1101"] });
  expectMarks("What is the unit of speed?", "m/s", ["metres per second", "ms-1"], {});
});

const UNITS = [
  { mm: 1, cm: 10, metres: 1000, km: 1e6 },
  { mg: 1, g: 1000, kilograms: 1e6 },
  { ml: 1, "cm³": 1, litres: 1000, "dm^3": 1000, m3: 1e6 },
  { mW: 1, watts: 1000, "J/s": 1000, kW: 1e6 },
  { s: 1, minutes: 60, h: 3600 },
  { "km/h": 5, "m/s": 18, "m s^-1": 18 },
  { p: 1, pounds: 100 },
].map(Object.entries);

test("converting a unit keeps the verdict, and changing the value loses it", () => {
  const pair = fc
    .constantFrom(...UNITS)
    .chain((units) => fc.tuple(fc.constantFrom(...units), fc.constantFrom(...units)));
  fc.assert(
    fc.property(
      pair,
      fc.integer({ min: 1, max: 999 }),
      ([[unit, size], [other, otherSize]], count) => {
        const verdictOn = (value) =>
          judged("What is it?", `${count * otherSize} ${unit}`, `${value} ${other}`).verdict;
        expect(verdictOn(count * size)).not.toBe("wrong");
        expect(verdictOn((count + 1) * size)).toBe("wrong");
      },
    ),
    { numRuns: 400 },
  );
});
