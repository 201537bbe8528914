import { expect, test } from "vitest";
import { mathmlOf } from "./mathml";

const markupOf = (text: string) => mathmlOf({ kind: "maths", text });

test.each([
  [String.raw`\frac{3}{4}`, '<math aria-label="3/4"><mfrac><mn>3</mn><mn>4</mn></mfrac>'],
  [String.raw`\sqrt[3]{x}`, "<mroot>"],
  [String.raw`\left(x\right)^2`, "<msup>"],
  [String.raw`\ce{6CO2 + 6H2O -> C6H12O6 + 6O2}`, "<msub>"],
  [String.raw`\begin{pmatrix}1\\2\end{pmatrix}`, "<mtable>"],
  [String.raw`a\hspace{900em}b`, 'width="5em"'],
])("%s becomes MathML", (tex, expected) => {
  expect(markupOf(tex)).toContain(expected);
});

test("a chemical equation can wrap after each plus and arrow, but not within a species", () => {
  const breaks = (tex: string) => markupOf(tex)?.match(/<\/mo><\/mrow><mrow><mrow>/g)?.length ?? 0;
  expect(breaks(String.raw`\ce{6CO2 + 6H2O -> C6H12O6 + 6O2}`)).toBe(3);
  expect(breaks(String.raw`\ce{CO2 + H2O ->[light + heat] C6H12O6 + O2}`)).toBe(3);
  expect(breaks(String.raw`\ce{Na+}`)).toBe(0);
});

test("markup stays text, in the maths and in its label", () => {
  const markup = markupOf(String.raw`\text{"><b>bold</b>}`);
  expect(markup).toContain("&lt;b&gt;bold");
  expect(markup).not.toContain("<b>");
});

test.each([
  ["an open brace", String.raw`\frac{1`],
  ["an unknown command", String.raw`\nonsense`],
  ["a link", String.raw`\href{/join}{x}`],
  ["a reference", String.raw`\ref{x}`],
  ["a picture", String.raw`\includegraphics{/icon.png}`],
  ["a style", String.raw`\style{position:fixed}{x}`],
  ["a colour that is none", String.raw`\color{red" id="x}y`],
  ["a definition", String.raw`\def\a{xx}\a`],
  ["countless columns", String.raw`\begin{alignedat}{999999999}x\end{alignedat}`],
  ["work that triples at each level", `${String.raw`\cancelto{0}{`.repeat(30)}x${"}".repeat(30)}`],
  ["a vast table", String.raw`\begin{matrix}${"&".repeat(900)}${"\\\\".repeat(500)}\end{matrix}`],
  ["deep nesting", `${String.raw`\sqrt{`.repeat(100)}x${"}".repeat(100)}`],
  ["more than a question can hold", "1".repeat(3000)],
])("%s is refused", (_, tex) => {
  expect(markupOf(tex)).toBeUndefined();
});

test("draws a gap within maths as a box", () => {
  expect(mathmlOf({ text: "\\frac{___}{2} + x^___ = ___", kind: "maths" })).toContain("<mfrac>");
});
