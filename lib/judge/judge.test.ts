import { describe, expect, test } from "vitest";
import { check, judged } from "@/testing/judge";

describe("classic marking", () => {
  test("takes a keyword as whole words, whatever stands round it", () => {
    check(
      "keyword",
      [
        ["", "Paul Simon; Simon", ["Carly  SIMON", "not Simon"], ["Simone", "Paul"]],
        ["", "eight; 8", ["8 legs", "it is 8."], ["18", "8.5", "1/8", "-8"]],
        ["", "東京都; 東京", ["東京です"], []],
      ],
      "classic",
    );
  });

  test("allows nothing else, but flags what standard would accept", () => {
    expect(judged("", "Rock ’n’ Roll", " rock 'n'  roll", "classic").verdict).toBe("correct");
    expect(judged("", "Nile", "the Nile", "classic")).toEqual({
      verdict: "wrong",
      close: true,
      rule: "notExact",
    });
    expect(judged("", "Nile", "Congo", "classic").close).toBe(false);
  });
});

describe("forgiving marking", () => {
  test("takes slips and spellings by sound", () => {
    check(
      "spelling",
      [
        [
          "",
          "elephant",
          ["elefant", "elehpant", "a eliphent"],
          ["elegant", "element", "not elefant"],
        ],
        ["", "scissors", ["sizzers"], []],
        ["", "teeth", ["teef"], []],
        ["Who was it?", "Neil Armstrong", ["armstong", "Niel Armstrong"], ["Lance Armstong"]],
        ["", "40", ["fourty"], ["41", "fourteen"]],
        ["", "Apollo 11", ["Apolo 11"], ["Apollo 12", "Apolo 1"]],
      ],
      "forgiving",
    );
    check(
      "spelling",
      [
        ["", "sjiraff", ["skjiraf"], []],
        ["", "hjerne", ["hjærne"], ["gjerne"]],
      ],
      "forgiving",
      { language: "nb" },
    );
  });

  test.each([
    ["Slovenia", "Slovakia"],
    ["Slovenia", "Slovakea"],
    ["Monet", "Manet"],
    ["alkane", "alkene"],
    ["sulfate", "sulfite"],
    ["exosphere", "endosphere"],
    ["Bollywood", "Nollywood"],
    ["NASA", "NAFA"],
  ])("never takes %s to be meant by %s", (answer, typed) => {
    expect(judged("", answer, typed, "forgiving").verdict).toBe("wrong");
  });

  test("refuses another answer of the quiz, and a misspelling of one", () => {
    expect(judged("", "Gondor", "Gondar", "forgiving").verdict).toBe("accepted");
    for (const other of ["Gondar", "Gonder"]) {
      expect(judged("", "Gondor", "Gondar", "forgiving", { otherAnswers: [other] }).verdict).toBe(
        "wrong",
      );
    }
  });

  test("leaves it to a person where there is no dictionary", () => {
    const doubtful = { verdict: "wrong", close: true };
    expect(judged("", "poisson", "poison", "forgiving", { language: "fr" })).toMatchObject(
      doubtful,
    );
  });
});

describe("the author's wrong answers", () => {
  test.each(["classic", "standard", "forgiving"] as const)(
    "are refused in %s marking",
    (marking) => {
      const verdictOn = (typed: string) =>
        judged("Who was it?", "George Bush; Bush", typed, marking, { wrong: ["George W. Bush"] })
          .verdict;
      expect(["george w. bush", "it was George W. Bush"].map(verdictOn)).toEqual([
        "wrong",
        "wrong",
      ]);
      expect(verdictOn("Bush")).toBe("accepted");
    },
  );

  test("make a shared surname doubtful", () => {
    expect(
      judged("Who was it?", "Serena Williams", "Williams", "standard", {
        wrong: ["Venus Williams"],
      }),
    ).toEqual({
      verdict: "wrong",
      close: true,
      rule: "listedWrong",
    });
  });

  test("may differ from the answer by letter case alone", () => {
    const verdictOn = (typed: string) =>
      judged("", "Co", typed, "standard", { wrong: ["CO"] }).verdict;
    expect(["Co", "CO"].map(verdictOn)).toEqual(["correct", "wrong"]);
  });
});

test("a formula will do for a name, unless the name is asked for", () => {
  const gas = "Which gas do plants take in?";
  check("abbreviation", [[gas, "carbon dioxide", ["co2", "it is CO₂"], ["O2", "not CO2", "CO"]]]);
  expect(judged("Name the gas.", "carbon dioxide", "CO2")).toMatchObject({
    verdict: "wrong",
    close: true,
  });
  expect(judged("What is CO₂?", "carbon dioxide", "co2")).toMatchObject({
    verdict: "wrong",
    close: false,
  });
  expect(judged("Which fuel?", "ethanol", "C2H5OH").close).toBe(true);
});

test("a phrase that may explain a one-word answer is close", () => {
  const isClose = (typed: string): boolean =>
    judged("Steam ___ on a cold window.", "condenses", typed).close;
  expect(["turns into water", "becomes liquid", "forms little drops"].filter(isClose)).toHaveLength(
    3,
  );
  expect(["evaporates", "it melts", "I don't know", "no idea"].filter(isClose)).toEqual([]);
});

test("a fuller date must not go against the author's own", () => {
  check("date", [
    ["When?", "1970; 24 February 1970", ["February 1970"], ["May 1970", "8 February 1970"]],
    ["When?", "1970", ["May 1970"], []],
  ]);
});
