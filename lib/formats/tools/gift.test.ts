import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { linesIn, quizzesIn } from "@/testing/files";
import { readToolText } from "./read";

describe("GIFT", () => {
  it.each([
    [
      "Red planet? {~Venus =Mars#Correct! It is rust. ~%50%Io}",
      "Red planet? => Mars -Venus -Io #It is rust.",
    ],
    [
      "::t:: Largest city? {=Oslo =Kristiania =%50%Olso ####Since 1830}",
      "Largest city? => Oslo +Kristiania #Since 1830",
    ],
    ["Cats {=purr ~bark} when glad.", "Cats _____ when glad. => purr -bark"],
    ["Red planet? {=b) Mars ~a) Venus}", "Red planet? => Mars -Venus"],
    ["::t::Write on Mars. {~~~It is red}", "damagedItem"],
    ["::t::Gives?\nf(){\n1;\n}\nPick.\n{\n=One\n~Two\n}", "Gives?\nf(){\n1;\n}\nPick. => One -Two"],
    ["{=Ice} is cold.", "_____ is cold. => Ice"],
    ["Snow is hot.{F#Touch it#It is frozen}", "Snow is hot. => False -True #It is frozen"],
    ["Pi? {#3.14:0.01}", "Pi? => 3.14 +3.14 ± 0.01"],
    ["Legs? {#\n=8:0\n=%50%6\n~#No\n}", "Legs? => 8"],
    ["Set \\{1\\}\\: a\\nb? {=\\= \\# ~\\~ \\\\}", "Set {1}: a\nb? => = # -~ \\"],
    ["[html]<p>H<sub>2</sub>O?</p>{=<b>water</b> ~[plain]<b>}", "H₂O? => water -<b>"],
    ["[markdown]Who is **big**? {=Jo}", "Who is big? => Jo"],
    [
      "::t::\n\nSolve \\frac{x}{2} = 1\n\n{\n=x = 2\n\n~x = 1\n}",
      "Solve \\frac{x}{2} = 1 => x = 2 -x = 1",
    ],
    ["::Only a title::{=yes}", "Only a title => yes"],
    ["::t::Pick {~%50%a ~%50%b ~c}", "Pick => a; b -c"],
    ["::t::Pick {~a ~b}", "noneRight"],
    ["::t::Pair {=a -> 1 =b -> 2 = -> 3}", "Pair => a → 1; b → 2 -3"],
    [`::t::Pick {=a${"~".repeat(101)}}`, "damagedItem"],
    ["::t::Tell {}", "Tell => "],
    ["::t::Guess {#1..5}", "Guess => 1 to 5"],
    ["::t::One {=a} and {=b}.", "One ___ and ___. => (1) a (2) b"],
    ["::t::A {=cat ~cow} has {#4} legs.", "A ___ has ___ legs. => (1) cat (2) 4 !gapsTyped"],
    ["::t::Pick {~c) both a and b =b) Io ~a) Mars}", "Pick => Io -Mars -both “Mars” and “Io”"],
    ["$CATEGORY: c\n{1:SA:=a\\:b} {2:NM:=2}", "___ ___ => (1) a:b (2) 2"],
  ])("reads %j", (text, line) => expect(linesIn(text)).toEqual([line]));

  it("loses only the broken item, and gives its line", () => {
    const text = "// c\nOne? {=1}\nTwo? {=2}\n\nThree? {=3\n\nRead this.\n\nFour? {=4}";
    expect(linesIn(text)).toEqual([
      "One? => 1",
      "Two? => 2",
      "damagedItem",
      "otherKind",
      "Four? => 4",
    ]);
    expect(quizzesIn(text)[0]?.items.map(({ place }) => place.number)).toEqual([2, 3, 5, 7, 9]);
  });

  it("makes a quiz of each category, but one of many tiny subcategories", () => {
    const text = ["Art", "Sums/Set 1", "Sums/Set 2", "Art"]
      .map((path) => `$CATEGORY: $course$/top/${path}\nQ? {=a}`)
      .join("\n");
    const sizes = quizzesIn(text).map(({ settings, items }) => [settings.name, items.length]);
    expect(sizes).toEqual([
      ["Art", 2],
      ["Sums", 2],
    ]);
  });

  it.each([
    "What is \\frac{1}{2} of 4?,2\nWhat is A^{T}?,The transpose",
    "An array formula?,{=SUM(A1:A3)}\nA plain one?,=A1",
    "What does {=SUM(A1)} do?\tIt adds",
    "1. What does int a[] = {}; make?\nAnswer: An array\n\n2. What is std::map::at?\nAnswer: A method",
    '{"format":"quizmaster","quizzes":[{"text":"Q? {=a ~b}","incorrect_answers":[]}]}',
  ])("does not claim %j", (text) => expect(readToolText(text)).toBeUndefined());
});

it.each(["Bravo !", "Richtig!", "¡Correcto!"])("the praise %s is no part of the note", (praise) => {
  const { quizzes } = readQuestions(
    Buffer.from(`Red planet? {=Mars#${praise} It rusts. ~Venus}`),
  ).value;
  expect(quizzes[0].items[0].question.note).toBe("It rusts.");
});
