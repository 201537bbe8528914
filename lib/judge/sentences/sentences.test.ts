import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { describe } from "@/lib/judge/describe";
import { createJudge } from "@/lib/judge/judge";
import type { Asked } from "@/lib/judge/verdict";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { judged } from "@/testing/judge";

/** The texts are listed under + or -, with a "?" where the verdict must be close, or a "!" where it must be sure. */
function expectSigns(
  question: string,
  right: string,
  texts: Record<string, string[]>,
  more?: Partial<Asked>,
): void {
  for (const [signs, all] of Object.entries(texts)) {
    for (const typed of all) {
      const { verdict, close } = judged(question, right, typed, "standard", more);
      const given = (verdict === "wrong" ? "-" : "+") + (close ? "?" : "!");
      expect.soft(given.slice(0, signs.length), typed).toBe(signs);
    }
  }
}

const SPOON = [
  "Why does a metal spoon feel cold?",
  "It conducts heat away from your hand",
] as const;

test("an explanation is marked by its meaning, and names the words that decided", () => {
  expect(judged(...SPOON, "because it conducts the heat away from my hand")).toMatchObject({
    verdict: "accepted",
    close: false,
    rule: "meaning",
    words: ["conducts the heat away from my hand"],
  });
  expect(judged(...SPOON, "it does not conduct heat away").words).toEqual([
    "not conduct heat away",
  ]);
  expectSigns(...SPOON, {
    "+?": ["it takes the heat from your hand"],
    "-": [
      "it conducts heat into your hand",
      "a metal spoon feels cold",
      "it conducts heat or light or sound or electricity",
    ],
    "-!": ["I don't know", "it is shiny"],
  });
  expectSigns("What happens to the current?", "It decreases", {
    "+!": ["decreases", "it goes down", "the current will drop"],
    "-!": ["it increases", "it doesn't decrease"],
    "-": ["increases or decreases"],
  });
  expectSigns("Why does it die?", "There is no light", {
    "+": ["it is dark"],
    "-?": ["plants need light"],
  });
});

test("a fact must keep its roles, its numbers and its main words", () => {
  expectSigns("What does the arrow show?", "Foxes eat rabbits", {
    "+": ["rabbits are eaten by foxes"],
    "-": ["foxes are eaten by rabbits", "rabbits eat foxes"],
  });
  expectSigns("What does water do?", "It boils at 100 degrees", {
    "+": ["boils when it gets to 100 degrees"],
    "-": ["it boils at 90 degrees"],
  });
  expectSigns("What is his habit?", "He wears the same shirt", { "-?": ["he wears the same hat"] });
  expectSigns("What was the trial about?", "Teaching the theory of evolution in schools", {
    "+?": ["evolution"],
  });
});

test("another name or thing in the answer's own place earns nothing, and waits for a person", () => {
  expectSigns("Why did William win?", "Harold's army was tired after marching from the north", {
    "-?": [
      "William's army was tired after marching from the north",
      "williams army was tired after marching",
      "the army of William was tired after marching from the north",
      "Harold's horse was tired after marching from the north",
    ],
    "+": [
      "the army was tired after marching from the north",
      "harolds soldiers were tired after marching from the north",
      "William knew that Harold's army was tired after marching from the north",
    ],
  });
  expectSigns("What did the plague do?", "It killed about a third of the people", {
    "-?": ["it killed about a third of the rats", "a third of the sheep died"],
    "+": ["it killed a third of them", "it killed a third of the villagers"],
  });
  expectSigns("Why are there tides?", "The gravity of the Moon pulls on the sea", {
    "-?": ["the suns gravity pulls on the sea", "the gravity of the moon pulls on the clouds"],
    "+": ["the moons gravity pulls on the ocean"],
  });
});

test("a thing with a name of two words takes another's place too", () => {
  const question = "Why does your heart beat faster when you exercise?";
  expectSigns(question, "The muscles need more oxygen for respiration.", {
    "-?": ["The muscles need more carbon dioxide for respiration"],
    "+": ["the muscle cells need more oxygen for respiration"],
  });
  expectSigns(
    "Why does the limewater go cloudy?",
    "The yeast makes carbon dioxide in respiration",
    {
      "-?": ["the yeast makes oxygen in respiration"],
    },
  );
});

test("a keyword without a number does not let in the wrong one", () => {
  expectSigns("Why is it a spider?", "it has 8 jointed legs; its legs are jointed", {
    "+": ["the legs are jointed", "its 8 legs are jointed"],
    "-": ["its 6 legs are jointed"],
  });
});

test("a verb of avoiding or preventing is no denial of its synonym", () => {
  expectSigns("Why do swallows migrate?", "to escape the frost", {
    "+": ["to avoid the frost"],
    "-": ["they do not escape the frost", "they do not avoid the frost"],
  });
  expectSigns("Why wear a hat?", "It prevents sunburn", {
    "+": ["it blocks sunburn"],
    "-": ["it causes sunburn", "it does not block sunburn"],
  });
});

test("what is acted on must not be the doer, unless the verb is passive", () => {
  expectSigns(...SPOON, {
    "-": ["Your hand conducts heat away from it", "my hand conducts heat away from the spoon"],
    "+": ["heat is conducted away from your hand", "your hand has heat conducted away from it"],
  });
  expectSigns("What happened in 1588?", "England defeated the Spanish Armada", {
    "+": ["The Spanish Armada was defeated by England"],
    "-": ["the Spanish Armada defeated England", "England was defeated by the Spanish Armada"],
    "-?": ["Spain's fleet was beaten by the English navy"],
    "-!": ["a fire in London"],
  });
});

test("a simple fraction is its percentage", () => {
  expectSigns("What did the plague do?", "It killed about a third of the people", {
    "+": ["it killed 33% of the people", "33% died"],
    "-": ["it killed 50% of the people", "3% died"],
  });
});

test("a short answer counts inside a sentence, unless it is changed or is one guess of several", () => {
  expectSigns("Which city has a Minster?", "York", {
    "+": ["my gran lives in york so i know"],
    "-": ["it is in new york city", "leeds york hull", "we went to York and Leeds"],
  });
  expectSigns("Which element is it?", "carbon", {
    "-": ["diamonds are made of carbon dioxide gas"],
  });
  expectSigns("Which gas is it?", "oxygen", {
    "-": ["oxygen nitrogen hydrogen", "it could be oxygen or maybe nitrogen"],
  });
  expectSigns("What carries the signal?", "the spinal cord", { "+?": ["the human spinal cord"] });
  expectSigns("Name one renewable source.", "wind; solar", {
    "+": ["wind and solar"],
    "-": ["wind, coal, gas and oil"],
  });
});

test("the author's wrong answers, classic marking, translations and quotations take no paraphrase", () => {
  expect(
    judged(...SPOON, "it conducts heat away as it is wet", "standard", { wrong: ["it is wet"] })
      .rule,
  ).toBe("listedWrong");
  expect(judged(...SPOON, "because it conducts heat away from your hand", "classic").verdict).toBe(
    "wrong",
  );
  for (const language of ["en", "fr"])
    expectSigns(
      "I am going to the beach",
      "je vais à la plage",
      { "-": ["je vais à plage"] },
      { language },
    );
  expectSigns("Finish the quotation.", "all that glitters is not gold", {
    "-": ["all that shines is not gold"],
  });
});

test("a language with no thesaurus is sure of less", () => {
  expectSigns(
    "Hvorfor flyter is?",
    "Is har lavere tetthet enn vann",
    {
      "+!": ["fordi is har lavere tetthet enn vann"],
      "-?": ["den er lettere", "is har høyere tetthet enn vann"],
    },
    { language: "nb" },
  );
  expectSigns(
    "Warum schwimmt Eis?",
    "es hat eine geringere Dichte",
    {
      "+?": ["weil es eine geringere Dichte hat"],
      "-": ["es hat keine geringere Dichte"],
    },
    { language: "de" },
  );
});

test("a right or plainly wrong short answer needs no thesaurus, and has no score", () => {
  const lexicon = vi.fn(LIBRARIES.lexicon);
  const judge = createJudge({ ...LIBRARIES, lexicon });
  const texts = [
    "something else",
    "I don't know",
    "it is nitrogen",
    "the Pacific Ocean",
    "guess 3",
  ];
  for (const answer of [
    "carbon dioxide",
    "Jane Austen",
    "the central nervous system",
    "1066",
    "photosynthesis",
  ]) {
    const asked = {
      question: "What is it?",
      answer,
      keywords: [],
      wrong: [],
      otherAnswers: [],
      language: "en",
    };
    for (const typed of [answer, `I think it is ${answer}`, ...texts])
      expect.soft(judge(asked, typed, "forgiving").score, `${typed} for ${answer}`).toBeUndefined();
  }
  expect(lexicon).not.toHaveBeenCalled();
});

test("a score lies on its verdict's side of a half, and a denial never earns the mark", () => {
  const words = fc.constantFrom(
    ..."it conducts heat cold away from into your hand or and metal because 2".split(" "),
  );
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 9 }), (some) => {
      const { verdict, score } = judged(...SPOON, some.join(" "));
      if (score !== undefined) expect(score >= 0.5).toBe(verdict !== "wrong");
      expect(
        judged(...SPOON, `it does not conduct heat away from your hand. ${some[0]}`).verdict,
      ).toBe("wrong");
    }),
  );
});

test("an author is told when an answer is marked by its meaning", () => {
  const factsOf = (question: string, answer: string): unknown =>
    describe(
      { question, answer, keywords: [], wrong: [], otherAnswers: [], language: "en" },
      LIBRARIES,
    ).facts;
  expect(factsOf(...SPOON)).toEqual([{ code: "meaning" }]);
  expect(factsOf("Which gas?", "carbon dioxide")).toEqual([{ code: "usual" }]);
});
