import fc from "fast-check";
import { expect, test } from "vitest";
import { describe, sampleAnswers } from "@/lib/judge/describe";
import { languageFor } from "@/lib/judge/languages";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { expectMarks, judged } from "@/testing/judge";
import { statementIn } from "./expression/statement";
import { statementTex } from "./expression/tex";

test("a formula's capitals, brackets and charges count", () => {
  expectMarks("What is the symbol for cobalt?", "Co", [], {
    capitals: ["CO"],
    "capitals?": ["co"],
  });
  expectMarks("What is the symbol for gold?", "Au", ["au", "it is Au"], { otherFormula: ["Ag"] });
  expectMarks("Write the formula of carbon dioxide.", "CO₂", ["CO2"], {
    capitals: ["Co2", "co2"],
    otherFormula: ["CO"],
    "otherFormula?": ["C02", "O2C"],
  });
  expectMarks("Give the formula of slaked lime.", "Ca(OH)₂", ["Ca (OH)2"], {
    otherFormula: ["CaOH2"],
  });
  expectMarks(
    "Give the formula of the sulfate ion.",
    "SO₄²⁻",
    ["SO4 2-", "SO4^2-", "SO4-2", "SO42-"],
    { charge: ["SO4", "SO4 2+"] },
  );
});

test("an equation's sides may be in any order, but must balance", () => {
  expectMarks("Balance it.", "2H₂ + O₂ → 2H₂O", ["O2 + 2H2 -> 2H2O", "2H2(g)+O2(g)=2H2O(l)"], {
    coefficients: ["H2 + O2 -> H2O"],
    wrongOrder: ["2H2O -> 2H2 + O2"],
    "notSimplest?": ["4H2 + 2O2 -> 4H2O"],
  });
  expectMarks("Write the half equation.", "Cu²⁺ + 2e⁻ → Cu", ["Cu2+ + 2e- -> Cu", "Cu2++2e-->Cu"], {
    coefficients: ["Cu2+ + e- -> Cu"],
  });
  expectMarks("Balance it, with state symbols.", "C(s) + O2(g) → CO2(g)", [], {
    stateSymbols: ["C + O2 -> CO2"],
  });
});

test("a spelling needs every letter, accent and apostrophe", () => {
  expectMarks("Spell the word for 8th.", "eighth", ["Eighth", "e-i-g-h-t-h"], {
    misspelt: ["eight", "eigth"],
  });
  expectMarks("Spell the word you hear.", "colour", ["it's colour"], {
    misspelt: ["color", "colours"],
  });
  expectMarks("What is the contraction of he will?", "he'll", ["he’ll"], { apostrophe: ["hell"] });
  expectMarks("Add the apostrophe: the girls coats", "the girls' coats", [], {
    apostrophe: ["the girl's coats"],
  });
  expectMarks("Write with a or an: umbrella", "an umbrella", [], { misspelt: ["a umbrella"] });
  expectMarks("Spell the day after Tuesday.", "Wednesday", ["WEDNESDAY"], {
    capitals: ["wednesday"],
  });
  expectMarks("What is the plural of mouse?", "Mice", ["mice"], {});
  expectMarks("Word 5", "café", [], { accent: ["cafe"] }, { markAs: "spelling" });
  expectMarks("Which spell makes light?", "Lumos", ["the lumos spell"], {});
});

test("a grammar answer may be set in its sentence, but keeps every word that was asked for", () => {
  expectMarks("Write 'honest man' with a or an.", "an honest man", ["an"], {
    misspelt: ["honest man"],
  });
  expectMarks("She ___ (go) home.", "has gone", ["She has gone home."], {
    "otherNotation?": ["She's gone home"],
  });
  expectMarks("Add the question tag: We won, ___?", "didn't we", ["didn't we?"], {
    misspelt: ["didn't they"],
  });
  expectMarks("Give the superlative of big.", "(the) biggest", ["biggest", "The biggest"], {});
  expectMarks("Write 21 in words, with a hyphen.", "twenty-one", [], { signs: ["twenty one"] });
  expectMarks("Give the past tense and past participle of sing.", "sang, sung", ["sang / sung"], {
    "wrongOrder?": ["sung, sang"],
  });
});

test("a text that is to be corrected needs its signs, and no capital too many", () => {
  const [es, de] = [{ language: "es" }, { language: "de" }];
  expectMarks("Corrige: Qué tal", "¿Qué tal?", ["¿ Qué tal ?"], { signs: ["Qué tal?"] }, es);
  expectMarks(
    "Schreibe richtig: der hund ist alt",
    "Der Hund ist alt",
    ["Der Hund ist alt."],
    { capitals: ["Der Hund ist Alt"] },
    de,
  );
});

test("a word or a letter from the question is not excused where it is an item of the answer", () => {
  expectMarks("Which of A-D are metals?", "B and D", ["D, B"], { "incomplete?": ["B"] });
  expectMarks("List the two verbs: Cats sleep and dogs chew bones.", "sleep, chew", [], {
    "saysMore?": ["sleep, chew, bones"],
  });
  expectMarks(
    "Böj liten.",
    "mindre, minst",
    [],
    { "wrongOrder?": ["minst, mindre"] },
    { language: "sv" },
  );
});

test("a form of a word is a spelling, and a gap makes its accent or apostrophe count", () => {
  expectMarks("Give the feminine of petit.", "petite", [], { misspelt: ["petites"] });
  expectMarks("Which word needs a capital letter? we met in june", "June", [], {
    capitals: ["june"],
  });
  expectMarks("Ayer ella ___.", "cantó", [], { "accent?": ["canto"] });
  expectMarks("Two dogs own them: the ___ bowls", "dogs'", ["dogs’"], { "apostrophe?": ["dogs"] });
  expectMarks("What is the symbol for gigabits?", "Gb", [], { "capitals?": ["GB"] });
  expectMarks("What does RAM stand for?", "Random Access Memory", [], {
    "ending?": ["Random Accessing Memory"],
  });
});

test("the same words in another direction are not the same answer", () => {
  expectMarks("What is freezing?", "liquid to solid", [], { "wrongOrder?": ["solid to liquid"] });
  expectMarks("Who beat whom at Zama?", "Rome defeated Carthage", [], {
    "swappedRoles?": ["Rome was defeated by Carthage"],
  });
  expectMarks("Give the capitals of Peru and Chile respectively.", "Lima, Santiago", [], {
    "incomplete?": ["Lima"],
  });
});

test("a flat may be written with a b, and an optional ending takes no accent", () => {
  expectMarks("Which note is a semitone below E?", "E flat", ["Eb", "E♭"], {});
  expectMarks("Which sharp is in G major?", "F sharp", ["F#"], { "incomplete?": ["F"] });
  expectMarks("Which note is a semitone below E?", "Eb", ["E flat"], {});
  expectMarks("Translate into French: tall", "grand(e)", ["grand", "grande"], {
    accent: ["grandé"],
  });
});

test("a list needs every item, in order where the question asks for one", () => {
  expectMarks(
    "Put in order: organ, cell, organ system.",
    "cell, organ, organ system",
    ["cells organs organ systems", "1. cell 2. organ 3. organ system"],
    { wrongOrder: ["cell, organ system, organ"], incomplete: ["cell"] },
  );
  expectMarks("Put these in order.", "0.05, 0.5, 0.55", ["0.05,0.5,0.55", ".05 < .5 < .55"], {
    wrongOrder: ["0.5, 0.05, 0.55"],
  });
  expectMarks("What does a leaf make?", "oxygen and glucose", ["glucose + oxygen"], {
    "incomplete?": ["glucose"],
  });
  expectMarks("Name two primary colours.", "red, yellow, blue", ["blue and red"], {
    "contradiction?": ["red and green"],
  });
  expectMarks(
    "Write the word equation.",
    "carbon + oxygen → carbon dioxide",
    ["oxygen + carbon = carbon dioxide"],
    { wrongOrder: ["carbon dioxide -> carbon + oxygen"] },
  );
  expectMarks("Match them.", "1C, 2A, 3B", ["2-a 1-c 3-b", "CAB"], { wrongPairs: ["1A 2C 3B"] });
  expectMarks("Match them.", "cow - calf, cat - kitten", ["cat=kitten, cow=calf"], {
    wrongPairs: ["cow - kitten, cat - calf"],
  });
});

test("as words, what is surely the point is wrong, and what may be is close", () => {
  expectMarks("Translate into French: where", "où", ["Où"], { accent: ["ou"] });
  expectMarks("hair", "hår", [], { "accent?": ["här"] }, { language: "sv" });
  expectMarks("Which French pudding is torched?", "crème brûlée", ["creme brulee"], {});
  expectMarks(
    "Translate into French: I am happy",
    "je suis content(e)",
    ["je suis content", "je suis contente"],
    {},
  );
  expectMarks("Translate into German: the girl", "das Mädchen", ["das Maedchen"], {
    smallWord: ["Mädchen"],
  });
  expectMarks("Translate into English: les chats", "the cats", ["cats"], { ending: ["the cat"] });
  expectMarks("Give the genotype of a carrier.", "Bb", ["bB"], { capitals: ["bb", "BB"] });
  expectMarks("Which Python operator means unequal?", "!=", ["the != operator"], { signs: ["="] });
  expectMarks("Copper oxide and sulfuric acid give what?", "copper sulfate", ["copper sulphate"], {
    "incomplete?": ["sulfate"],
  });
  expectMarks("Which key has two flats?", "B♭ major", ["Bb major", "B flat major"], {
    "incomplete?": ["B major"],
  });
  expectMarks("Make it negative: I like fish.", "I don't like fish", ["I do not like fish"], {
    "incomplete?": ["I do like fish"],
  });
  expectMarks("Which sign? 0.3 __ 0.25", ">", ["0.3 > 0.25", "greater than"], { different: ["<"] });
});

test("an order, a neighbour or a small word that may be the point is left to a person", () => {
  expectMarks("Acid turns it ___ and alkali turns it ___.", "red, blue", ["red blue"], {
    "wrongOrder?": ["blue, red"],
  });
  expectMarks("Find the mean and the range.", "5 and 8", ["5, 8"], { "wrongOrder?": ["8 and 5"] });
  expectMarks("What is the HCF of 6 and 12?", "6", ["6 because 12 = 6 × 2"], {
    "hedge?": ["6 and 12"],
  });
  expectMarks("Circle the verb: The dog runs.", "runs", ["the verb is runs"], {
    "saysMore?": ["dog runs"],
  });
  expectMarks("She has lived here ___ 2010.", "since", ["since 2010"], { "hedge?": ["for since"] });
  expectMarks("Python: what does print(6/2) output?", "3.0", [], { "signs?": ["3"] });
  expectMarks("Translate into German: the dog", "der Hund", ["Der Hund"], {
    "capitals?": ["der hund"],
  });
  expectMarks("the boy", "le garçon", [], { "incomplete?": ["garçon"], "accent?": ["le garcon"] });
  expectMarks("What is three and four?", "7", [], { "unreadable?": ["七"] });
});

test("a sentence that is to be rewritten needs every word and ending", () => {
  expectMarks(
    "Make it negative: She plays chess.",
    "She doesn't play chess",
    ["she does not play chess"],
    {
      ending: ["She doesn't plays chess"],
    },
  );
  expectMarks("Make it negative: They are here.", "They aren't here", [], {
    "incomplete?": ["They isn't here"],
  });
});

test("some things have several usual ways of being written", () => {
  expectMarks("Which mark ends a question?", "question mark", ["?"], { different: ["!"] });
  expectMarks("Name one of the two ice giants.", "Uranus or Neptune", ["Neptune"], {});
  expectMarks("Name the note above C, as a sharp.", "C♯", ["C sharp"], {});
  expectMarks("Which side is longest?", "AC", ["CA", "a c"], { different: ["AB"] });
  expectMarks("Put it in the past tense: I walk home.", "I walked home", ["walked"], {
    misspelt: ["walkt"],
  });
  expectMarks("Translate into Spanish: tired", "cansado/a", ["cansado", "cansada"], {});
  expectMarks("Give the formula for density.", "mass / volume", ["mass ÷ volume", "m/v"], {
    notEqual: ["volume / mass", "mass"],
  });
  expectMarks("What is 20p + 30p?", "50p", ["£0.50", "50 pence"], {});
  expectMarks("How cold is it?", "−3 °C", ["3 below zero", "-3oC"], { wrongSign: ["3"] });
  expectMarks(
    "Hva er klokka?",
    "08.45",
    ["8:45", "kvart på ni"],
    { otherTime: ["halv ni"] },
    { language: "nb" },
  );
});

test("classic marking takes no notice of a reading", () => {
  const verdictOn = (answer, typed) =>
    judged("What is the symbol?", answer, typed, "classic", { markAs: "formula" });
  expect(verdictOn("Co", "CO").verdict).toBe("correct");
  expect(verdictOn("CO₂", "CO2")).toMatchObject({ verdict: "wrong", close: true });
});

test("forgiving marking forgives no spelling that is the question", () => {
  expect(judged("Spell it.", "necessary", "neccessary", "forgiving").verdict).toBe("wrong");
  expect(
    judged("Put in order.", "larva, pupa, butterfly", "larva pupa buterfly", "forgiving").verdict,
  ).toBe("accepted");
});

const askedOf = (question, answer, more = {}) => ({
  question,
  answer,
  keywords: [],
  wrong: [],
  otherAnswers: [],
  language: "en",
  ...more,
});

test("an author is told the reading, with answers that pass and fail", () => {
  const asked = askedOf("Find the weight.", "58.8 N ± 0.5");
  expect(describe(asked, LIBRARIES)).toEqual({
    reading: "number",
    form: "any",
    facts: [{ code: "between", values: { low: "58.3", high: "59.3 N" } }, { code: "unitOptional" }],
  });
  expect(sampleAnswers(asked, "standard", LIBRARIES)).toEqual({
    passes: ["59.3 N", "58.8", "0.0588 kN"],
    fails: ["58.8 kN", "59.8 N"],
  });
});

const PIECES =
  `1 2 0 12 0.5 1/2 3,000 x y e π pi √ sqrt sin log ^ ² + - ± * / = < ≥ ( ) [ ] { } | ! ° % £ : , . ' $ \\frac
  m km/h N pm to or and half H O Na ₂ ⁺ -> (aq) cat A ___ constructor`.split(/\s+/);
const text = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", "", "")), {
    minLength: 1,
    maxLength: 7,
  })
  .map((parts) => parts.flat().join(""));
const opening = fc.constantFrom(
  "",
  "Simplify",
  "Factorise",
  "Solve",
  "Spell",
  "Put in order",
  "Give the formula and unit",
  "Translate",
);
const optional = (names) => fc.constantFrom(undefined, ...names);

test("no text makes a reading throw, and every answer matches itself", () => {
  fc.assert(
    fc.property(
      opening,
      text,
      text,
      text,
      optional(READINGS),
      optional(FORMS),
      (start, rest, answer, typed, markAs, form) => {
        const asked = askedOf(`${start} ${rest}`, answer, { markAs, form });
        for (const other of [typed, answer + typed, ` ${answer}.`])
          judged("", "", other, "forgiving", asked);
        expect(judged("", "", answer, "standard", asked).verdict).toBe("correct");
        const statement = statementIn(typed, { language: languageFor("en"), libraries: LIBRARIES });
        if (statement) expect(statementTex(statement)).not.toMatch(/undefined/);
        expect(describe(asked, LIBRARIES).facts).not.toEqual([]);
        expect(sampleAnswers(asked, "standard", LIBRARIES).passes).not.toContain(answer);
      },
    ),
    { numRuns: 2000 },
  );
});
