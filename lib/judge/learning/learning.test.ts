import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Asked, Judgement, Ruled } from "@/lib/judge/verdict";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { mark } from "@/lib/server/judge/marking";
import { sharesOf } from "./regression";
import { sortWith } from "./sort-answers";
import type { Group, SortedAnswer, SortingRequest } from "./sorting";

const asking = (question: string, answer: string, more: Partial<Asked> = {}): Asked => ({
  question,
  answer,
  keywords: [],
  wrong: [],
  otherAnswers: [],
  language: "en",
  ...more,
});
const SPOON = asking("Why does a metal spoon feel cold?", "It conducts heat away from your hand");
const HAMLET = asking("Who wrote Hamlet?", "Shakespeare");
const right = (typed: string): Ruled => ({ typed, right: true });
const wrong = (typed: string): Ruled => ({ typed, right: false });
const after = (asked: Asked, rulings: Ruled[], typed: string): Judgement =>
  mark({ ...asked, rulings }, typed, "standard");

const WORDS = "the metal heat hand not conducts steals warmth 2 3 more less cold from to".split(
  " ",
);
const sentences = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 7 })
  .map((words) => words.join(" "));

describe("the judge with rulings", () => {
  it("gives the same wording the newest ruled verdict, surely", () => {
    expect(after(HAMLET, [wrong("the bard"), right("The Bard.")], "THE  bard")).toEqual({
      verdict: "accepted",
      close: false,
      rule: "ruledRight",
    });
    expect(after(HAMLET, [wrong("by Shakespeare")], "By Shakespeare").rule).toBe("ruledWrong");
  });

  it("accepts what is like an accepted answer, and is sure only of a rewording", () => {
    const rulings = [right("the steel steals my body warmth"), right("steel steals warmth")];
    const point = { ...SPOON, isPoint: true };
    expect(after(point, [], "steel quickly steals the warmth").verdict).toBe("wrong");
    expect(after(point, rulings, "steel quickly steals the warmth")).toMatchObject({
      verdict: "accepted",
      close: true,
      rule: "likeRight",
      words: expect.arrayContaining(["steals"]),
    });
    expect(after(point, rulings, "The steel is stealing warmth")).toMatchObject({
      verdict: "accepted",
      close: false,
    });
  });

  it.each([
    ["a denial", "the dog chases the postman", "the dog does not chase the postman"],
    ["an opposite", "the glass bottle expands", "the glass bottle contracts"],
    ["a degree", "the bottle has more pressure", "the bottle has less pressure"],
    ["a number", "the bottle has 3 holes", "the bottle has 4 holes"],
    ["swapped roles", "the dog chases the postman", "the postman chases the dog"],
    ["a turned way", "sap runs from roots to leaves", "sap runs from leaves to roots"],
  ])("does not carry a ruling over %s", (_, ruled, typed) => {
    for (const asked of [SPOON, { ...SPOON, isPoint: true }]) {
      expect(after(asked, [right(ruled)], `well, ${ruled}`).verdict).toBe("accepted");
      expect(after(asked, [right(ruled)], typed).verdict).toBe("wrong");
    }
  });

  it.each([
    [asking("What is 7 × 8?", "56"), "54", "55"],
    [asking("Spell the word", "necessary", { markAs: "spelling" }), "neccessary", "necessery"],
    [asking("Give the formula of carbon dioxide", "CO2", { markAs: "formula" }), "CO", "Co"],
    [asking("Who had six wives?", "King Henry"), "King Harry Tudor", "King George Tudor"],
  ])("keeps a ruling on one value or name from another", (asked, ruled, typed) => {
    expect(after(asked, [right(ruled)], ruled).rule).toBe("ruledRight");
    expect(after(asked, [right(ruled)], typed).verdict).toBe("wrong");
  });

  it("does not refuse the author's answer for being like a refused one", () => {
    expect(after(HAMLET, [wrong("Shakspeare")], "shakespeare").verdict).toBe("correct");
  });

  it("follows every ruling, whatever came before it", () => {
    const ruling = fc.record({ typed: sentences, right: fc.boolean() });
    fc.assert(
      fc.property(fc.array(ruling, { maxLength: 8 }), ruling, sentences, (earlier, last, typed) => {
        const { verdict, close } = after(SPOON, [...earlier, last], last.typed);
        expect([verdict !== "wrong", close]).toEqual([last.right, false]);
        expect(after(SPOON, earlier, typed)).toEqual(after(SPOON, earlier, typed));
        expect(after(SPOON, [], typed)).toEqual(mark(SPOON, typed, "standard"));
      }),
      { numRuns: 40 },
    );
  });

  it("shares a say between examples that repeat each other", () => {
    const same = (one: string, other: string): number => Number(one === other);
    const shares = sharesOf("a", ["a", "a", "b"], same, 1);
    expect(shares.map((share) => share.toFixed(3))).toEqual(["0.333", "0.333", "0.000"]);
  });
});

type Given = string | (Partial<SortedAnswer> & { typed: string });

function sorted(asked: Asked, given: Given[], earlier?: SortingRequest["earlier"]): Group[] {
  const answers = given.map((one) => ({
    count: 1,
    judged: "0",
    ...(typeof one === "string" ? { typed: one } : one),
  }));
  const labels = { fullLabel: "2", emptyLabel: "0" };
  return sortWith({ asked, marking: "standard", answers, earlier, ...labels }, LIBRARIES).groups;
}
const membersIn = (groups: Group[]): number[][] =>
  groups.map(({ members }) => members.toSorted()).sort();

describe("sorting answers", () => {
  it.each([SPOON, { ...SPOON, answer: "" }])("joins rewordings, and nothing else", (asked) => {
    const groups = sorted(asked, [
      "It takes heat from your hand",
      "because it is taking the heat from my hands",
      "it does not take heat from your hand",
      "your hand takes heat from the spoon",
      "it takes water from your hand",
      "it is shiny",
      "Because it's shiny!",
    ]);
    expect(membersIn(groups)).toEqual([[0, 1], [2], [3], [4], [5, 6]]);
    expect(groups[0]?.telling).toEqual(expect.arrayContaining(["hand", "hands"]));
  });

  it("joins the misspellings of one word, unless spelling is the point", () => {
    const typed = ["Shakspeare", "shakespear", "Marlowe", "Marlowwe", "Milton"];
    expect(membersIn(sorted(HAMLET, typed))).toEqual([[0, 1], [2, 3], [4]]);
    expect(sorted({ ...HAMLET, markAs: "spelling" }, typed)).toHaveLength(5);
  });

  it.each([
    ["it absorbs heat from the air", "the air absorbs heat from it"],
    ["it heats the air", "the air heats it"],
    ["the english frightened them", "to frighten the english"],
    ["copper", "copper and wood"],
    ["copper and wood", "copper or wood"],
    ["it is at 20 degrees", "it is at 30 degrees"],
  ])("keeps “%s” apart from “%s”", (...typed) => {
    expect(sorted(SPOON, typed)).toHaveLength(2);
    expect(sorted({ ...SPOON, answer: "" }, typed)).toHaveLength(2);
  });

  it("asks first about what most pupils said", () => {
    const groups = sorted(SPOON, ["it is heavy", { typed: "it is shiny", count: 9 }]);
    expect(groups.map(({ members }) => members)).toEqual([[1], [0]]);
  });

  it("proposes a ruling's marks for its like, unless the rulings disagree or it was split off", () => {
    const ruled = { typed: "steel steals warmth", ruled: "1" };
    const proposalsWith = (...more: Given[]): unknown[] =>
      sorted(SPOON, [ruled, ...more]).flatMap(({ proposal }) => proposal ?? []);
    const like = "the steel is stealing warmth";
    expect(proposalsWith(like, "steel steals no warmth")).toEqual([{ label: "1", like: 0 }]);
    expect(proposalsWith(like, { typed: "Steel stole warmth", ruled: "0" })).toEqual([]);
    expect(proposalsWith({ typed: like, isApart: true })).toEqual([]);
  });

  it.each([
    "William's army was tired after marching from the north",
    "william's men were tired from marching",
    "Harold's men were tired from swimming",
  ])("carries no ruling over to the other name or thing in “%s”", (typed) => {
    const asked = asking(
      "Why did William win the Battle of Hastings?",
      "Harold's army was tired after marching from the north",
    );
    const ruled = "Harold's men were tired from marching";
    expect(sorted(asked, [{ typed: ruled, ruled: "2" }, typed])[0]?.proposal).toBeUndefined();
    expect(sorted(asked, [ruled, typed])).toHaveLength(2);
    expect(after(asked, [right(ruled)], typed)).toEqual(after(asked, [], typed));
  });

  it("proposes no points for an answer that leaves out some of the ruled one", () => {
    const whole = "animals chase prey across fields so they heal";
    const proposalFor = (typed: string): Group["proposal"] =>
      sortWith(
        {
          asked: asking("Why is food needed?", "for energy; to repair cells"),
          marking: "standard",
          answers: [{ typed, count: 1, judged: "0" }],
          earlier: [{ typed: whole, ruled: "2 0 1" }],
          fullLabel: "2",
          emptyLabel: "0",
          hasPoints: true,
        },
        LIBRARIES,
      ).groups[0]?.proposal;
    expect(proposalFor(`well, ${whole}`)?.label).toBe("2 0 1");
    expect(proposalFor("animals chase prey across fields")).toBeUndefined();
  });

  it("keeps the doer apart from the one that it is done to", () => {
    const asked = asking("Why did the Normans build castles?", "to frighten the English");
    expect(sorted(asked, ["to scare the english", "the english frightened them"])).toHaveLength(2);
  });

  it.each([
    [
      "",
      "No because he burned the north and people starved",
      "No because he burned the north and the people starved",
    ],
    ["to protect their soldiers; to control the land", "for defence", "for defense"],
  ])("proposes an earlier class's marks, unless this class has others (%#)", (key, like, typed) => {
    const [asked, earlier] = [asking("Why?", key), [{ typed: like, ruled: "1 0" }]];
    expect(sorted(asked, [typed], earlier)[0]?.proposal).toEqual({ label: "1 0", like });
    const now = sorted(asked, [{ typed: like, ruled: "0" }, typed], earlier);
    expect(now[0]?.proposal).toEqual({ label: "0", like: 0 });
  });

  it("puts each unruled answer in one group, with none that was judged otherwise or split off", () => {
    const answer = fc.record({
      typed: fc.oneof(sentences, fc.string()),
      judged: fc.constantFrom("0", "2"),
      ruled: fc.constantFrom(undefined, undefined, "0", "2"),
      isApart: fc.constantFrom(false, false, true),
    });
    fc.assert(
      fc.property(fc.array(answer, { maxLength: 12 }), (answers) => {
        const groups = sorted(SPOON, answers);
        expect(groups.flatMap(({ members }) => members).sort((one, other) => one - other)).toEqual(
          answers.flatMap(({ ruled }, at) => (ruled ? [] : at)),
        );
        for (const { members, proposal } of groups) {
          expect(new Set(members.map((at) => answers[at]?.judged)).size).toBe(1);
          if (members.some((at) => answers[at]?.isApart)) expect(members).toHaveLength(1);
          if (proposal) expect(answers[Number(proposal.like)]?.ruled).toBe(proposal.label);
        }
      }),
      { numRuns: 40 },
    );
  });
});
