import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Asked, Judgement } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";

interface Setting extends Partial<Asked> {
  marking?: Marking;
}

/** A point's answer comes first, then its keywords, and its wrong answers after a "!". */
function judgeAll(
  question: string,
  points: string[],
  typed: string,
  more: Setting = {},
): Judgement[] {
  const claims = points.map((point) => {
    const [answer = "", ...rest] = point.split("; ");
    const wrong = rest.flatMap((text) => (text.startsWith("!") ? text.slice(1) : []));
    return { answer, keywords: rest.filter((text) => !text.startsWith("!")), wrong };
  });
  return claims.map((claim) => {
    const otherPoints = claims.filter((other) => other !== claim);
    const otherAnswers = otherPoints.map(({ answer }) => answer);
    const asked = { question, ...claim, otherPoints, otherAnswers, isPoint: true, language: "en" };
    return mark({ ...asked, ...more }, typed, more.marking ?? "standard");
  });
}

const madeIn = (judgements: Judgement[]): string =>
  judgements.map(({ verdict }) => (verdict === "wrong" ? "-" : "+")).join("");

/** The texts are listed under a sign for each point: + where it is made. */
function expectPoints(
  question: string,
  points: string[],
  texts: Record<string, string[]>,
  more?: Setting,
): void {
  for (const [made, all] of Object.entries(texts))
    for (const typed of all)
      expect.soft(madeIn(judgeAll(question, points, typed, more)), typed).toBe(made);
}

const SLOW = "Give two reasons why a plant might grow slowly.";
const LACKS = ["low light; dark", "low temperature", "low carbon dioxide"];
const HOTTER = "Explain why heating speeds up a reaction.";
const COLLISIONS = [
  "particles have more kinetic energy; move faster",
  "they collide more often",
  "more collisions are successful; successful collisions",
];

describe("what earns a point", () => {
  test("word families, synonyms and short forms", () => {
    expectPoints(HOTTER, COLLISIONS, {
      "+--": ["the molecules move more quickly", "particles speed up", "they have more KE"],
      "-+-": ["the frequency of collisions increases", "they bump into each other more often"],
    });
    expectPoints("Name the products.", ["carbon dioxide", "water"], {
      "++": ["CO2 and H2O", "it makes water vapour and CO₂ gas"],
      "--": ["carbon and hydrogen", "carbon monoxide"],
    });
  });

  test("any way of saying that there is little of something", () => {
    expectPoints(SLOW, LACKS, {
      "+--": [
        "there is not enough sunlight",
        "without light",
        "its too dim",
        "low light high temperature",
      ],
      "-+-": ["it's not hot enough", "the temperature drops", "lots of light but it is cold"],
      "--+": ["CO2 levels are low", "too little carbon dioxide"],
    });
  });

  test("several points in a sentence, a list or a longer text", () => {
    expectPoints(SLOW, LACKS, {
      "++-": [
        "1) dark\n2) cold",
        "the light and the temperature are too low",
        "not enough light too cold",
        "I think one reason could be that it is dark outside. Another is that it might be really cold.",
      ],
      "+++": ["not enough light, heat or carbon dioxide"],
    });
  });

  test("any of the author's alternatives", () => {
    expectPoints("Why do cars skid?", ["wet or icy roads", "worn/bald tyres"], {
      "+-": ["the road is wet", "ice on the road"],
      "-+": ["the tyres are bald"],
    });
  });

  test("a yes or a no that opens the text", () => {
    expectPoints("Will it float?", ["no", "it is denser than water"], {
      "++": ["No, it is denser than water"],
      "-+": ["yes because it is denser than water"],
      "--": ["Yes, it has no holes"],
    });
  });

  test("a misspelling, if the marking forgives it", () => {
    const points = ["thick fur", "blubber"];
    expectPoints(
      "How does it keep warm?",
      points,
      { "++": ["thik fur and bluber"] },
      { marking: "forgiving" },
    );
    expect(judgeAll("How does it keep warm?", points, "thick fur and bluber")).toMatchObject([
      { verdict: "accepted", close: false },
      { verdict: "wrong", close: true, rule: "nearlySpelt" },
    ]);
  });
});

describe("what does not", () => {
  test("a denial, as far as it reaches", () => {
    expectPoints(SLOW, LACKS, {
      "---": [
        "it is not cold",
        "it is neither cold nor dark",
        "it isnt cold or dark",
        "cold is not a reason",
      ],
      "-+-": [
        "it is cold but not dark",
        "its not dark its cold",
        "it cannot grow in the cold",
        "when it is cold it stops",
      ],
    });
    expectPoints("Why is the bulb off?", ["the circuit is not complete", "the current stops"], {
      "+-": ["the circuit is incomplete"],
      "--": ["the circuit is complete", "the current does not stop"],
    });
  });

  test("an opposite", () => {
    expectPoints(HOTTER, COLLISIONS, {
      "---": [
        "particles have less kinetic energy",
        "they move more slowly",
        "fewer successful collisions",
      ],
      "+--": ["they move faster and collide less often"],
    });
    expectPoints("Why metals?", ["they conduct heat"], {
      "-": ["they are poor conductors of heat"],
    });
  });

  test("swapped roles", () => {
    expectPoints("What do you know?", ["foxes eat rabbits", "iron is denser than wood"], {
      "+-": ["rabbits are eaten by foxes"],
      "-+": ["wood is less dense than iron"],
      "--": ["rabbits eat foxes", "foxes are eaten by rabbits", "wood is denser than iron"],
    });
    expectPoints("What happens?", ["heat flows from the tea to the cup"], {
      "+": ["heat goes into the cup from the tea"],
      "-": ["heat flows from the cup to the tea"],
    });
  });

  test("the right thing said of the wrong one", () => {
    expectPoints(
      "Why is a pan metal and its handle plastic?",
      ["metal conducts", "plastic is an insulator"],
      {
        "++": ["metal is a conductor and plastic insulates"],
        "--": ["metal is an insulator and plastic is a conductor"],
      },
    );
    expectPoints("How does a plant cell differ from an animal cell?", ["plant cells have a wall"], {
      "-": ["animal cells have a wall"],
    });
  });

  test("another number or unit", () => {
    expectPoints("Describe it.", ["the river is 2 km long", "it boils at 100 °C"], {
      "++": ["The river is 2000 m long. It boils at one hundred degrees."],
      "--": ["the river is 2 m long", "it boils at 90 °C"],
    });
  });

  test("the question's own words", () => {
    const question = "Which lands first, the heavy ball or the light ball?";
    expectPoints(question, ["the heavy ball"], {
      "+": ["I think the heavy ball"],
      "-": [question, "the light ball"],
    });
  });

  test("a listed wrong answer", () => {
    expectPoints("How do you test for hydrogen?", ["use a splint; !glowing splint", "a pop"], {
      "++": ["put a splint in and it pops"],
      "-+": ["put a glowing splint in and it pops"],
    });
  });

  test("a heap of guesses", () => {
    expectPoints("What do seeds need?", ["water", "warmth"], {
      "+-": ["water and soil"],
      "--": [
        "soil, light, water, food, wind, bees",
        "water or acid or salt",
        "soil light water food wind bees",
      ],
    });
  });

  test("words that have earned another point", () => {
    const points = ["water vapour", "water"];
    expectPoints("What is there?", points, {
      "+-": ["some water vapour"],
      "++": ["water vapour, and water"],
    });
    expectPoints("What is there?", points, { "+-": ["some water vapour"] }, { marking: "classic" });
  });
});

test("a number, a formula, an expression or a spelling is found in a sentence", () => {
  expectPoints("Work it out and explain.", ["12 N", "CaCO3"], {
    "++": ["I got 12N, and the rock is CaCO3."],
    "+-": ["4 x 3 = 12 N", "twelve newtons pushes it along"],
    "--": [
      "it is 12 kg",
      "it is not 12 N",
      "12 N or 14 N",
      "-12 N",
      "it is CaCO2",
      "10, 11, 12, 13, 14, 15",
    ],
  });
  const algebra = {
    "+": ["expanding gives 6 + 2x in the end"],
    "-": ["it is 2x + 6 + y", "2x + 5"],
  };
  expectPoints("Explain.", ["2x + 6"], algebra, { markAs: "expression" });
  const spelling = { "+": ["It is necessary to go"], "-": ["It is neccessary to go"] };
  expectPoints("Use it.", ["necessary"], spelling, { markAs: "spelling", marking: "forgiving" });
});

test("classic marking wants the point or a keyword as it was written", () => {
  expect(judgeAll(SLOW, LACKS, "It is DARK and cold", { marking: "classic" })).toMatchObject([
    { verdict: "accepted", rule: "keyword" },
    { verdict: "wrong", close: true, rule: "notExact" },
    { verdict: "wrong", close: false },
  ]);
});

test("a verdict is close where the text may make the point in other words, and names its words", () => {
  const judge = (typed: string): Judgement | undefined =>
    judgeAll("Why live there?", ["the soil is fertile"], typed)[0];
  expect(judge("We think the soil is very fertile")).toEqual({
    verdict: "accepted",
    close: false,
    rule: "meaning",
    words: ["soil is very fertile"],
  });
  expect(judge("crops grow well on the slopes")).toMatchObject({ verdict: "wrong", close: true });
  expect(judge("the soil is infertile")).toMatchObject({ close: false, rule: "opposite" });
  expect(judge("I dont know")).toMatchObject({ close: false, rule: "notSaid" });
});

const CASTLES = "Give two reasons why the Normans built castles";
const USES = ["to protect their soldiers", "to control the land", "to frighten the English"];

test("a point's object earns nothing as the doer", () => {
  expectPoints(CASTLES, USES, {
    "---": [
      "the english frightened them",
      "the English frightened the Normans",
      "their soldiers protected them",
    ],
    "--+": [
      "the english were frightened",
      "the English were frightened by them",
      "the english were frightened of them",
      "they frightened the english",
    ],
  });
  expectPoints("What does the sun do?", ["it melts the ice"], { "+": ["the ice melts"] });
});

test("a word that no point explains goes to a person", () => {
  const isClose = (typed: string): boolean | undefined => judgeAll(CASTLES, USES, typed)[0]?.close;
  for (const typed of ["for defence", "safety", "to control the land for defence"])
    expect.soft(isClose(typed), typed).toBe(true);
  for (const typed of ["the Normans built castles", "to control the land"])
    expect.soft(isClose(typed), typed).toBe(false);
});

test("a point's own words go to a person where only one side denies them", () => {
  const question = "Give two reasons why a plant kept in a dark, dry cupboard dies";
  const points = ["no light for photosynthesis", "no water", "it cannot make food"];
  const closeIn = (typed: string): boolean[] =>
    judgeAll(question, points, typed).map(({ close, verdict }) => close || verdict !== "wrong");
  expect(closeIn("Plants need light to make food and they need water to live")).toEqual([
    true,
    true,
    true,
  ]);
  for (const typed of ["it needs water", "if it had water it would live", "the water is gone"])
    expect.soft(closeIn(typed)[1], typed).toBe(true);
  expect(closeIn("it has water")).toEqual([false, false, false]);
});

test("Norwegian has its own grammar, and other languages have stems", () => {
  const points = ["partiklene beveger seg raskere", "avstanden øker"];
  expectPoints(
    "Hva skjer ved oppvarming?",
    points,
    {
      "++": ["De beveger seg fortere og det blir større avstand"],
      "+-": ["partiklene får mer fart"],
      "--": ["partiklene beveger seg saktere", "avstanden øker ikke", "avstanden blir mindre"],
    },
    { language: "nb" },
  );
  const french = { "+": ["les racines absorbent"], "-": ["la racine ne peut pas absorber"] };
  expectPoints("Pourquoi ?", ["la racine absorbe"], french, { language: "fr" });
});

describe("whatever is written", () => {
  const RUNS = { seed: 16, numRuns: 150 };
  const words =
    "not no more less light cold dark heat and or but , . it is by than from to 2 kg constructor".split(
      " ",
    );
  const sentence = fc
    .array(fc.constantFrom(...words), { maxLength: 12 })
    .map((all) => all.join(" "));
  const anything = fc.oneof(sentence, fc.string({ unit: "grapheme", maxLength: 40 }));

  test("the order of the points changes no verdict", () => {
    const points = fc.uniqueArray(
      anything.filter((text) => !text.includes(";")),
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(points, anything, fc.constantFrom("en", "nb", "ja"), (all, typed, language) => {
        const backwards = judgeAll(SLOW, all.toReversed(), typed, { language }).toReversed();
        expect(backwards).toEqual(judgeAll(SLOW, all, typed, { language }));
      }),
      RUNS,
    );
  });

  test("a sentence of its own earns a point, and its denial does not", () => {
    const subject = fc.constantFrom("the leaf", "copper", "the river", "a magnet");
    const verb = fc.constantFrom("absorb", "release", "need", "damage", "carry");
    const object = fc.constantFrom("oxygen", "the soil", "more energy", "salt");
    fc.assert(
      fc.property(subject, verb, object, (one, does, other) => {
        const made = (can: string): string =>
          madeIn(
            judgeAll(
              "Why?",
              [`${one} can ${does} ${other}`],
              `We tried it twice. ${one} ${can} ${does} ${other}.`,
            ),
          );
        expect([made("can"), made("cannot")]).toEqual(["+", "-"]);
      }),
      RUNS,
    );
  });
});
