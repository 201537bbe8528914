import { createElement, lazy } from "react";
import { prerender } from "react-dom/static";
import { IntlProvider } from "use-intl";
import { expect, test, vi } from "vitest";
import { Review } from "@/components/play/review/Review";
import { en } from "@/lib/i18n/en";
import { gradeOf } from "@/lib/play/marks/grade";
import { markScript } from "@/lib/play/marks/marking";
import { respondTo } from "@/lib/play/marks/responding";
import { rulingsFrom } from "@/lib/play/marks/ruling";
import { withoutKey } from "@/lib/play/round/view";
import { keyed } from "@/lib/quiz/posed";
import { SCIENCE_TEST } from "@/testing/science-test";

// Outside a build, `dynamic` does not wait for its code.
vi.mock("next/dynamic", () => ({
  default: (load) => lazy(async () => ({ default: await load() })),
}));

const judge = ({ answer }, typed) => ({
  verdict: typed.includes(answer) ? "correct" : "wrong",
  rule: "exact",
  close: typed.endsWith("?"),
});

function answered(type, given) {
  const question = SCIENCE_TEST.find((one) => one.type === type);
  const marker = { judge, marking: "standard", language: "en", otherAnswers: [] };
  const step = { questionId: "q", kind: "answered", ...respondTo(question, given, marker).value };
  return { ...keyed(question, "en"), outcome: markScript({ steps: [step], rulings: {} })[0] };
}

async function shown(answer, ruledBy = "teacher") {
  const review = createElement(Review, {
    label: "",
    heading: "",
    answers: [answer],
    ruledBy,
  });
  const { prelude } = await prerender(
    createElement(IntlProvider, { locale: "en", messages: en, timeZone: "UTC" }, review),
  );
  const html = await new Response(prelude).text();
  return html
    .replace(/<!--.*?-->/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
}

test.each([
  ["gaps", ["melts", "sinks"], "sinks Right answer: boils", "boils"],
  ["choices", ["copper", "neon"], "zinc (right, but not ticked)", "zinc"],
  ["order", ["Mercury", "Jupiter"], "Jupiter Right answer: Earth", "Earth"],
  ["match", ["newton", "watt"], "energy → watt Right answer: joule", "joule"],
  ["points", ["water"], "Any 2 of these points: water oxygen warmth", "oxygen"],
  ["open", ["Be careful."], "Model answer: Change only the brand", "brand"],
])("%s is gone through beside its key, or without it", async (type, given, withKey, secret) => {
  const answer = answered(type, given);
  expect(await shown(answer)).toContain(withKey);
  const withheld = await shown(withoutKey(answer));
  expect(withheld).not.toContain(secret);
  for (const text of given) expect(withheld).toContain(text);
  expect(withheld.includes("Your teacher will check this")).toBe(type === "open");
});

test("a close answer that waits gets neither a verdict nor marks", async () => {
  const [typed, gaps] = [answered(undefined, ["carbon?"]), answered("gaps", ["melts", "boil?"])];
  expect(await shown(typed, "players")).toMatch(/^(?!.*Wrong).*Close, and not decided/);
  expect(await shown(typed)).toMatch(/^(?!.*Wrong).*Your teacher will check this/);
  expect(await shown(gaps)).toMatch(/^(?!.*1 \/ 2).*Your teacher will check this/);
});

test.each([
  [true, "keyword", undefined, "Correct", "Accepted has a keyword"],
  [true, "spelling", undefined, "Correct spelling forgiven", "Accepted spelling forgiven"],
  [false, "misspelt", 1, "Correct Marked by your teacher.", "Counted Overturned"],
  [true, "keyword", 0, "Wrong Marked by your teacher.", "Not counted Overturned"],
  [false, "noUnit", undefined, "Wrong right number, but the unit is missing", "Wrong right number"],
])("a pupil reads plain words: %s by %s, ruled %s", async (isRight, rule, marks, pupil, family) => {
  const grade = gradeOf(isRight, rule);
  const steps = [{ questionId: "q", kind: "answered", typed: "x", wording: "x", grade }];
  const rulings = rulingsFrom([{ covers: { questionId: "q" }, marks }]);
  const answer = { ...answered(undefined, ["x"]), outcome: markScript({ steps, rulings })[0] };
  expect((await shown(answer)).trim().slice(-pupil.length)).toBe(pupil);
  expect(await shown(answer, "players")).toContain(family);
});

test("the words that decided are shown with the reason, and are withheld with the key", async () => {
  const grade = { ...gradeOf(false, "incomplete"), words: ["conducts", "hand"] };
  const steps = [{ questionId: "q", kind: "answered", typed: "x", wording: "x", grade }];
  const answer = { ...answered(undefined, ["x"]), outcome: markScript({ steps, rulings: {} })[0] };
  expect(await shown(answer)).toContain("has only “conducts” and “hand”");
  expect(JSON.stringify(withoutKey(answer))).not.toContain("conducts");
});
