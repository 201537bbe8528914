import { describe, expect, it } from "vitest";
import { linesIn, quizzesIn, zipOf } from "@/testing/files";

const material = (html: string) =>
  `<material><mattext texttype="text/html"><![CDATA[${html}]]></mattext></material>`;
const choices = (cardinality = "Single") =>
  `<response_lid rcardinality="${cardinality}"><render_choice>${["a", "b"]
    .map((id) => `<response_label ident="${id}">${material(id.toUpperCase())}</response_label>`)
    .join("")}</render_choice></response_lid>`;
const FIELD = "<response_str><render_fib><response_label/></render_fib></response_str>";
const is = (value: string) => `<varequal>${value}</varequal>`;
const rule = (test: string, outcome = "<setvar>1</setvar>") =>
  `<respcondition><conditionvar>${test}</conditionvar>${outcome}</respcondition>`;
const item = (response: string, rules: string, text = "Q", rest = "") =>
  `<item><presentation>${material(text) + response}</presentation><resprocessing>${rules}</resprocessing>${rest}</item>`;
const assessment = (title: string, items: string) =>
  `<questestinterop><assessment title="${title}"><section>${items}</section></assessment></questestinterop>`;
const item2 = (right: string, body: string) =>
  `<assessmentItem><responseDeclaration identifier="R"><correctResponse><value>${right}</value></correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;

describe("QTI", () => {
  it.each([
    ["Q => B -A", item(choices(), rule(is("a"), "<setvar>0</setvar>") + rule(is("b")))],
    ["Q => B -A", item(choices(), rule(is("b"), "<setvar>SCORE.max</setvar>"))],
    [
      "Q => B -A",
      item(choices(), rule(is("a"), '<setvar varname="D2L_Incorrect">1</setvar>') + rule(is("b"))),
    ],
    ["Q => B -A", item(choices("Multiple"), rule(`<and><not>${is("a")}</not>${is("b")}</and>`))],
    ["Q => A; B", item(choices("Multiple"), rule(`<and>${is("a") + is("b")}</and>`))],
    ["noneRight", item(choices(), "")],
    ["ordering", item(choices("Ordered"), "")],
    [
      "Q => x #Why",
      item(
        FIELD,
        rule(is("x"), '<displayfeedback linkrefid="correct"/>'),
        "Q",
        `<itemfeedback ident="correct">${material("Why")}</itemfeedback>`,
      ),
    ],
    ["Q _____ end => x +y", item(FIELD + material("end"), rule(is("x") + is("y")))],
    ["Q => 4", item(FIELD, rule("<vargte>4.0</vargte><varlte>4.0</varlte>"))],
    ["Q => 1 to 4", item(FIELD, rule("<vargte>1</vargte><varlte>4</varlte>"))],
    ["numberRange", item(FIELD, rule("<vargte>1</vargte>"))],
    ["severalGaps", item(FIELD + FIELD, "")],
    ["Q => ", item(FIELD, rule("<other/>"))],
  ])("gives %j", (line, xml) => expect(linesIn(assessment("T", xml))).toEqual([line]));

  it("reads each assessment of a package once, with its pictures", () => {
    const plain = item(FIELD, rule(is("x")));
    const pictured = item(
      FIELD,
      rule(is("y")),
      'P<img src="%24IMS-CC-FILEBASE%24/m/a%20b.png?x=1">',
    );
    const zip = zipOf({
      "imsmanifest.xml": "<manifest><item/></manifest>",
      "g1/assessment_qti.xml": assessment("One", plain),
      "non_cc_assessments/g1.xml.qti": assessment("One", plain + pictured),
      "res1.dat": assessment("Two", plain),
      "copy/res1.dat": assessment("Two", plain),
      "web_resources/m/a b.png": "PNG",
    });
    expect(quizzesIn(zip).map(({ settings }) => settings.name)).toEqual(["One", "Two"]);
    expect(linesIn(zip)).toEqual(["Q => x", "P => y [:PNG]", "Q => x"]);
  });

  it("puts Blackboard's either/or codes into words", () => {
    const either = choices().replace("[A]", "[yes_no.true]").replace("[B]", "[yes_no.false]");
    expect(linesIn(assessment("T", item(either, rule(is("b")))))).toEqual(["Q => No -Yes"]);
  });

  it("finds the answers of version 2 in its marking rules", () => {
    const rules = `<responseProcessing><responseIf><stringMatch><variable/><baseValue>bee</baseValue></stringMatch>
      <setOutcomeValue identifier="SCORE"><baseValue>1</baseValue></setOutcomeValue></responseIf></responseProcessing>`;
    const body = "<itemBody><p>Q</p><extendedTextInteraction/></itemBody>";
    expect(linesIn(`<assessmentItem>${body}${rules}</assessmentItem>`)).toEqual(["Q => bee"]);
  });

  it("reads version 2 in the order of its test", () => {
    const zip = zipOf({
      "a.xml": item2("bee", '<p>A <textEntryInteraction responseIdentifier="R"/> flies.</p>'),
      "b.xml": item2(
        "y",
        '<choiceInteraction responseIdentifier="R"><prompt>Q</prompt><simpleChoice identifier="x">X</simpleChoice><simpleChoice identifier="y">Y</simpleChoice></choiceInteraction>',
      ),
      "c.xml": item2("", "<orderInteraction/>"),
      "t.xml":
        '<assessmentTest title="T"><assessmentItemRef href="b.xml"/><assessmentItemRef href="a.xml"/></assessmentTest>',
    });
    expect(linesIn(zip)).toEqual(["Q => Y -X", "A _____ flies. => bee", "ordering"]);
  });
});
