import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { linesIn, quizzesIn } from "@/testing/files";

const says = (text) => `<material><mattext>${text}</mattext></material>`;
const labels = (...texts) =>
  `<render_choice>${texts.map((text) => `<response_label ident="${text}">${says(text)}</response_label>`).join("")}</render_choice>`;
const lid = (name, inside, more = "") =>
  `<response_lid ident="${name}" ${more}>${inside}</response_lid>`;
const field = (name) => `<response_str ident="${name}"><render_fib/></response_str>`;
const is = (name, value, more = "") => `<varequal respident="${name}" ${more}>${value}</varequal>`;
const rule = (tests, score = "<setvar>1</setvar>") =>
  `<respcondition><conditionvar>${tests}</conditionvar>${score}</respcondition>`;
const entry = (label, value) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${value}</fieldentry></qtimetadatafield>`;
const item = (kind, shown, rules, marks = "") =>
  `<item><itemmetadata>${entry("question_type", kind) + entry("points_possible", marks)}</itemmetadata>
   <presentation>${shown}</presentation><resprocessing>${rules}</resprocessing></item>`;
const file = (items) =>
  `<questestinterop><assessment title="T">${items}</assessment></questestinterop>`;
const flow = (name, inside) => `<flow class="${name}">${inside}</flow>`;
const blank = (name) =>
  `<render_choice><response_label ident="${name}1"/><response_label ident="${name}2"/></render_choice>`;

describe("QTI 1.2", () => {
  it.each([
    [
      "Q => cat → kitten; dog → puppy -calf",
      item(
        "matching_question",
        says("Q") +
          ["cat", "dog"]
            .map((name) => lid(name, says(name) + labels("puppy", "calf", "kitten")))
            .join(""),
        rule(is("dog", "puppy")) +
          rule(is("cat", "kitten")) +
          rule(is("cat", "calf"), '<setvar varname="D2L_Incorrect">1</setvar>'),
      ),
    ],
    [
      "Q => cat → kitten; dog → puppy",
      item(
        "Matching",
        flow(
          "Block",
          flow("QUESTION_BLOCK", says("Q")) +
            flow(
              "RESPONSE_BLOCK",
              ["cat", "dog"]
                .map((name) => flow("Block", lid(name, blank(name)) + says(name)))
                .join(""),
            ) +
            flow("RIGHT_MATCH_BLOCK", flow("Block", says("puppy")) + flow("Block", says("kitten"))),
        ),
        [is("cat", "cat2"), is("dog", "dog1")]
          .map((test) => rule(test, '<displayfeedback linkrefid="correct"/>'))
          .join(""),
      ),
    ],
    [
      "matching",
      item(
        "Matching",
        says("Q") + lid("a", says("a") + labels("x")) + lid("b", says("b") + labels("x")),
        rule(is("a", "x")),
      ),
    ],
    [
      "Q => b → a",
      item("Ordering", says("Q") + lid("r", labels("a", "b")), rule(is("a", 2)) + rule(is("b", 1))),
    ],
    ["ordering", item("Ordering", says("Q") + lid("r", labels("a", "b")), rule(is("r", "a")))],
    [
      "[z] ___ and ___ => (1) red (2) blue",
      item(
        "fill_in_multiple_blanks_question",
        says("[z] [y] and [x]") +
          lid("response_x", labels("blue")) +
          lid("response_y", labels("red", "pink")),
        rule(is("response_x", "blue")) + rule(is("response_y", "red")),
      ),
    ],
    [
      "___ and ___ => (1) b (2) a",
      item(
        "Fill in the Blank Plus",
        says("[y] and [x]") + field("x") + field("y"),
        rule(is("x", "a") + is("y", "b")),
      ),
    ],
    [
      "A ___ eats ___ => (1) cow (2) hay",
      item(
        "",
        says("A") + field("x") + says("eats") + field("y"),
        rule(is("y", "hay")) + rule(is("x", "cow")),
      ),
    ],
    [
      "Q => 200 +200 ± 40",
      item(
        "",
        says("Q") + field("r"),
        rule(`<or>${is("r", "200.0")}<and><vargte>160.0</vargte><varlte>240.0</varlte></and></or>`),
      ),
    ],
    [
      "Q => 1 to 4 !markingChanged",
      item("", says("Q") + field("r"), rule("<vargt>1</vargt><varlt>4</varlt>")),
    ],
    ["otherKind", item("file_upload_question", says("Q"), "")],
  ])("gives %j", (line, xml) => expect(linesIn(file(xml))).toEqual([line]));

  it("takes an order from the rules, however the items are listed", () => {
    const names = ["a", "b", "c", "d"];
    const order = fc.shuffledSubarray(names, { minLength: 4 });
    fc.assert(
      fc.property(order, order, (listed, right) => {
        const response = lid("r", labels(...listed), 'rcardinality="Ordered"');
        const xml = item(
          "",
          says("Q") + response,
          rule(right.map((name) => is("r", name)).join("")),
        );
        expect(linesIn(file(xml))).toEqual([`Q => ${right.join(" → ")}`]);
      }),
    );
  });

  it("keeps marks and capitals", () => {
    const xml = item("", says("Q") + field("r"), rule(is("r", "Co", 'case="Yes"')), "3.0");
    expect(quizzesIn(file(xml))[0].items).toMatchObject([
      { question: { marks: 3, markAs: "spelling", form: "asWritten" } },
    ]);
  });

  it("makes rounds of sections, but not of groups to draw from", () => {
    const five = item("", says("Q") + field("r"), rule(is("r", "a"))).repeat(5);
    const group = `<section title="Group"><selection_ordering><selection><selection_number>1</selection_number></selection></selection_ordering>${five}</section>`;
    const text = file(
      `<section title="Rivers">${five + group}</section><section title="Lakes">${five}</section>`,
    );
    const namesWith = (choices) =>
      readQuestions(Buffer.from(text), choices).value.quizzes.map(({ settings }) => settings.name);
    expect(namesWith({})).toEqual(["T: Rivers", "T: Lakes"]);
    expect(namesWith({ roundsApart: false })).toEqual(["T"]);
  });
});

const key = (name, cardinality, ...values) =>
  `<responseDeclaration identifier="${name}" cardinality="${cardinality}"><correctResponse>${values.map((value) => `<value>${value}</value>`).join("")}</correctResponse></responseDeclaration>`;
const each = (tag, ...names) =>
  names.map((name) => `<${tag} identifier="${name}">${name}</${tag}>`).join("");
const asks = (kind, inside) =>
  `<${kind}Interaction responseIdentifier="R"><prompt>Q</prompt>${inside}</${kind}Interaction>`;
const entryFor = (name) => `<textEntryInteraction responseIdentifier="${name}"/>`;
const set = (...names) =>
  `<simpleMatchSet>${each("simpleAssociableChoice", ...names)}</simpleMatchSet>`;
const scores = (test, attributes) =>
  `<responseProcessing><responseCondition><responseIf><${test} ${attributes}><variable identifier="R"/><correct identifier="R"/></${test}>
   <setOutcomeValue identifier="SCORE"><baseValue>1</baseValue></setOutcomeValue></responseIf></responseCondition></responseProcessing>`;

it.each([
  [
    "Q => a; c -b",
    key("R", "multiple", "c", "a"),
    asks("choice", each("simpleChoice", "a", "b", "c")),
  ],
  [
    "Q => c → a → b",
    key("R", "ordered", "c", "a", "b"),
    asks("order", each("simpleChoice", "a", "b", "c")),
  ],
  [
    "Q => a → y; b → x -z",
    key("R", "multiple", "a y", "b x"),
    asks("match", set("a", "b") + set("x", "y", "z")),
  ],
  [
    "Q => a → c; b → d -e",
    key("R", "multiple", "a c", "b d"),
    asks("associate", each("simpleAssociableChoice", ..."abcde")),
  ],
  [
    "Q\n___ and ___ => (1) y (2) x !gapsTyped",
    key("R", "multiple", "x H", "y G"),
    asks(
      "gapMatch",
      `${each("gapText", "x", "y")}<p><gap identifier="G"/> and <gap identifier="H"/></p>`,
    ),
  ],
  [
    "___ or ___ => (1) b (2) a",
    key("R", "single", "a") + key("S", "single", "b"),
    `${entryFor("S")} or ${entryFor("R")}`,
  ],
  ["Q => Because", key("R", "single", "Because"), asks("extendedText", "")],
  [
    "Q? => 50 +50 ± 2%",
    key("R", "single", 50) + scores("equal", 'toleranceMode="relative" tolerance="2"'),
    `Q? ${entryFor("R")}`,
  ],
  [
    "Q? => 5 +4 to 7",
    key("R", "single", 5) + scores("equal", 'toleranceMode="absolute" tolerance="1 2"'),
    `Q? ${entryFor("R")}`,
  ],
  [
    "Q? => 3.14 +3.14 ± 0.005",
    key("R", "single", 3.14) + scores("equalRounded", 'figures="3"'),
    `Q? ${entryFor("R")}`,
  ],
  [
    "x²? => 4",
    key("R", "single", 4),
    `<m:math><m:msup><m:mi>x</m:mi><m:mn>2</m:mn></m:msup></m:math>? ${entryFor("R")}`,
  ],
])("QTI 2 gives %j", (line, declared, body) => {
  expect(
    linesIn(`<assessmentItem>${declared}<itemBody>${body}</itemBody></assessmentItem>`),
  ).toEqual([line]);
});
