import { expect, it } from "vitest";
import { mathmlTex } from "./mathml";
import { writtenMaths } from "./tex";
import { readXml } from "./xml";

const texOf = (inside: string) => mathmlTex(readXml(`<math>${inside}</math>`));

it.each([
  ["<mfrac><mn>1</mn><mn>2</mn></mfrac>", "$\\frac{1}{2}$"],
  ["<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2½"],
  ["<msup><mi>x</mi><mn>2</mn></msup><mo>−</mo><mn>1,5</mn>", "x²−1,5"],
  ["<mroot><mi>x</mi><mn>3</mn></mroot>", "$\\sqrt[3]{x}$"],
  ["<mn>0.</mn><mover><mn>3</mn><mo>˙</mo></mover>", "$0.\\dot{3}$"],
  ["<mi>sin</mi><mo>&#x2061;</mo><mi>θ</mi>", "$\\sin θ$"],
  ["<semantics><mn>5</mn><annotation>five</annotation></semantics>", "5"],
])("writes %s as %s", (mathml, written) => {
  expect(writtenMaths(texOf(mathml) ?? "")).toBe(written);
});

it("gives nothing for maths that it would read only in part", () => {
  expect(texOf("<apply><plus/><cn>1</cn><cn>2</cn></apply>")).toBeUndefined();
});
