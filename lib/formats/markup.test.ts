import { describe, expect, it } from "vitest";
import { plainText, readHtml } from "./markup";
import { shifted } from "./scripts";

describe("HTML as plain text", () => {
  it.each([
    ["decodes every entity", "Bl&aring;b&aelig;r &#8364;&#x1F600; &amp;lt;", "Blåbær €😀 &lt;"],
    ["keeps an escaped tag", "<p>&lt;b&gt;</p>", "<b>"],
    ["breaks at blocks", "<div><p>a\n b</p>\n<p>c<br>d</p></div>e", "a b\nc\nd\ne"],
    ["marks lists", "<ol><li><p>a<li>b</ol><ul><li>c</ul>", "1. a\n2. b\n• c"],
    ["lays out tables", "<table><tr><th>x<th>y<tr><td>1<td>2</table>", "x | y\n1 | 2"],
    ["drops what is unseen", "a<script>1<2</script><style>p{}</style><!-- c -->b", "ab"],
    ["raises and lowers", "10<SUP><b>-3</b></SUP> H<sub>2</sub>O", "10⁻³ H₂O"],
    ["drops soft hyphens", "foto&shy;syn\u00adtese&nbsp; ok", "fotosyntese ok"],
    ["keeps the shape of code", "<pre>if a:\n  b</pre>", "if a:\n  b"],
    ["keeps comparisons", "<p>1 < 2</p> x<y", "1 < 2\nx<y"],
  ])("%s", (_, html, text) => expect(plainText(html)).toBe(text));

  it("tells of pictures and films", () => {
    expect(readHtml('Look <img src="a&amp;b.png" alt="A"><video>Old browser</video>')).toEqual({
      text: "Look",
      pictures: [{ source: "a&b.png", alt: "A" }],
      hasMedia: true,
    });
  });

  it("is not slowed by deep nesting", () => {
    expect(plainText(`${"<b><sup>".repeat(100_000)}2`)).toBe("²");
  });
});

describe("text off the line", () => {
  it.each([
    ["n+1", "raised", "ⁿ⁺¹"],
    [" –2 ", "raised", " ⁻² "],
    ["a+b", "raised", "^(a+b)"],
    ["$&", "raised", "^($&)"],
    ["th", "raised", "th"],
    ["max", "lowered", "ₘₐₓ"],
    ["y", "lowered", "_y"],
    [" ", "lowered", " "],
  ] as const)("writes “%s” %s as “%s”", (text, way, written) => {
    expect(shifted(text, way)).toBe(written);
  });
});
